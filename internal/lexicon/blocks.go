package lexicon

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/hangman/hangman/internal/plumbing/archive"
)

// The files of a layer, in its language's folder. A single word without a category needs only the first.
const (
	LayerFile   = "layer.bin"
	PhrasesFile = "phrases.bin" // the n-grams
	NounsFile   = "nouns.bin"
)

// Names of the blocks that there is one of.
const (
	hashBlock        = "list"        // the hash of the list that the layer lies over
	frequenciesBlock = "frequencies" // see Frequencies
	picksBlock       = "picks"       // the same
	nounsBlock       = "nouns"       // see encodeNouns
)

// blocks holds the contents of one of those files: for each name, a function that gives the block's bytes.
type blocks map[string]func() []byte

// read returns a block, or nil if there is none.
func (b blocks) read(name string) []byte {
	if block, found := b[name]; found {
		return block()
	}
	return nil
}

// openBlocks reads an archive of deflated blocks. It is part of the program, and a test reads all of it, so a block
// that will not inflate is a bug.
func openBlocks(folder fs.FS, file string) (blocks, error) {
	sections, err := archive.Open(folder, file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	b := make(blocks, len(sections))
	for name, deflated := range sections {
		b[name] = func() []byte {
			block, err := io.ReadAll(flate.NewReader(io.NewSectionReader(deflated, 0, deflated.Size())))
			if err != nil {
				panic(fmt.Errorf("%s: block %q: %w", file, name, err))
			}
			return block
		}
	}
	return b, nil
}

// draft holds blocks that were made in memory, each in its parts.
type draft map[string][][]byte

func (d draft) blocks() blocks {
	b := make(blocks, len(d))
	for name, parts := range d {
		b[name] = func() []byte { return slices.Concat(parts...) }
	}
	return b
}

// file returns the bytes that openBlocks reads. Each part gets a Huffman code of its own, which suits columns of
// unlike numbers.
func (d draft) file() []byte {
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
	return archive.Pack(deflated)
}
