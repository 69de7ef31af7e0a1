package lexicon

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
)

// Names of the blocks that there is one of.
const (
	hashBlock        = "list"        // the hash of the list that the layer lies over
	frequenciesBlock = "frequencies" // see Frequencies
	picksBlock       = "picks"       // the same
	nounsBlock       = "nouns"       // see encodeNouns
)

// archive is deflated blocks by name. As a file it is a run of entries: the name's length in a byte, the
// name, the block's length in four little-endian bytes, the block. Zip would add a hundred bytes to each of
// thousands of small blocks.
type archive map[string]string

func openArchive(file string) (archive, error) {
	a := archive{}
	for file != "" {
		head := 1 + int(file[0]) + 4
		if len(file) < head {
			return nil, errors.New("it ends inside a block's name")
		}
		name, size := file[1:head-4], int(binary.LittleEndian.Uint32([]byte(file[head-4:head])))
		if len(file)-head < size {
			return nil, errors.New("it ends inside a block")
		}
		a[name], file = file[head:head+size], file[head+size:]
	}
	return a, nil
}

// read returns a block, or nil if there is none. The archive is part of the program, and a test reads
// all of it, so a block that will not inflate is a bug.
func (a archive) read(name string) []byte {
	deflated, found := a[name]
	if !found {
		return nil
	}
	block, err := io.ReadAll(flate.NewReader(strings.NewReader(deflated)))
	if err != nil {
		panic("lexicon: block " + name + ": " + err.Error())
	}
	return block
}

// writer makes an archive.
type writer struct {
	archive
	level int // of compression
}

// add stores a block. Each of its parts gets a Huffman code of its own, which suits columns of unlike numbers.
func (a writer) add(name string, parts ...[]byte) {
	const worthACode = 256 // bytes
	var deflated bytes.Buffer
	// The level is valid and a buffer takes every write, so none of these calls fails.
	w, _ := flate.NewWriter(&deflated, a.level)
	for _, part := range parts {
		_, _ = w.Write(part)
		if len(part) >= worthACode {
			_ = w.Flush()
		}
	}
	_ = w.Close()
	a.archive[name] = deflated.String()
}

// file returns the bytes that openArchive reads.
func (a archive) file() (file []byte) {
	for _, name := range slices.Sorted(maps.Keys(a)) {
		file = append(append(file, byte(len(name))), name...)
		file = binary.LittleEndian.AppendUint32(file, uint32(len(a[name])))
		file = append(file, a[name]...)
	}
	return file
}
