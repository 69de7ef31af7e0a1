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

// block is either a deflated section of a file, or a draft's uncompressed parts in memory.
type block struct {
	section
	inMemory *[][]byte
}

// inflaters are reused, since making an inflater takes more time and memory than inflating a small block.
var inflaters = sync.Pool{New: func() any { return flate.NewReader(nil) }}

// Read returns the named block, inflated, or nil if there is none. It panics if the block will not inflate: the file is
// part of the program and a test reads all of it, so that would be a bug.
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

// Draft holds blocks that were made in memory, by name. Each block is a list of parts, which are read end to end.
type Draft map[string][][]byte

// Blocks returns the draft's blocks for reading, without compressing them or writing a file.
func (d Draft) Blocks() Blocks {
	b := make(Blocks, len(d))
	for name, parts := range d {
		b[name] = block{inMemory: &parts}
	}
	return b
}

// File returns the draft as an archive that [OpenBlocks] reads. Each large part gets a Huffman code of its own, which
// compresses better when the parts hold different kinds of number.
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
