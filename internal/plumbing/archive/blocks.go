package archive

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"
)

// Blocks holds the contents of a file of deflated blocks, by their names.
type Blocks map[string]block

// block is deflated in a file, unless it was made in memory.
type block struct {
	section
	inMemory *[][]byte
}

// inflaters are kept, since a new one takes more time and memory than a small block does.
var inflaters = sync.Pool{New: func() any { return flate.NewReader(nil) }}

// Read returns a block, or nil if there is none. The file is part of the program, and a test reads all of it, so a
// block that will not inflate is a bug.
func (b Blocks) Read(name string) []byte {
	found, exists := b[name]
	switch {
	case !exists:
		return nil
	case found.inMemory != nil:
		return slices.Concat(*found.inMemory...)
	}
	inflater := inflaters.Get()
	defer inflaters.Put(inflater)
	_ = inflater.(flate.Resetter).Reset(found.reader(), nil) // it never fails
	inflated, err := io.ReadAll(inflater.(io.Reader))
	if err != nil {
		panic(fmt.Errorf("block %q: %w", name, err))
	}
	return inflated
}

// OpenBlocks reads an archive of deflated blocks.
func OpenBlocks(folder fs.FS, file string) (Blocks, error) {
	b := Blocks{}
	if err := scan(folder, file, func(name string, s section) { b[name] = block{section: s} }); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return b, nil
}

// Draft holds blocks that were made in memory, each in its parts.
type Draft map[string][][]byte

// Blocks returns the blocks without a file between.
func (d Draft) Blocks() Blocks {
	b := make(Blocks, len(d))
	for name, parts := range d {
		b[name] = block{inMemory: &parts}
	}
	return b
}

// File returns the bytes that OpenBlocks reads. Each part gets a Huffman code of its own, which suits columns of
// unlike numbers.
func (d Draft) File() []byte {
	const worthACode = 256 // bytes
	deflated := map[string][]byte{}
	for name, parts := range d {
		// The level is valid and a buffer takes every write, so none of these calls fails.
		var block bytes.Buffer
		w, _ := flate.NewWriter(&block, flate.BestCompression)
		for _, part := range parts {
			_, _ = w.Write(part)
			if len(part) >= worthACode {
				_ = w.Flush()
			}
		}
		_ = w.Close()
		deflated[name] = block.Bytes()
	}
	return Pack(deflated)
}
