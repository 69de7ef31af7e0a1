package main

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/vmihailenco/msgpack/v5"
)

// spacyVectors is the table of vectors in one of spaCy's models. Nothing else of a model is read, since the rest has
// other licences.
type spacyVectors struct {
	rowOf       map[uint64]int // by the hash of a word
	file        *os.File       // NumPy's format: a header, and then rows of float32
	start       int64          // of the rows
	rows, width int
}

var numpyHeader = regexp.MustCompile(`'descr': '<f4', 'fortran_order': False, 'shape': \((\d+), (\d+)\), \} *\n`)

// openVectors opens the vectors of a spaCy model that is installed in a folder. The caller closes the file.
func openVectors(folder, model string) (v *spacyVectors, err error) {
	found, _ := filepath.Glob(filepath.Join(folder, model, model+"-*", "vocab")) // a bad pattern finds nothing
	if len(found) != 1 {
		return nil, fmt.Errorf("%s: is the package spacy-model-%s installed there?", folder, model)
	}
	v = new(spacyVectors)
	keys, err := os.ReadFile(filepath.Join(found[0], "key2row"))
	if err != nil {
		return nil, err
	}
	if err := msgpack.Unmarshal(keys, &v.rowOf); err != nil {
		return nil, fmt.Errorf("the keys of %s: %w", model, err)
	}
	if v.file, err = os.Open(filepath.Join(found[0], "vectors")); err != nil {
		return nil, err
	}
	header, _ := io.ReadAll(io.LimitReader(v.file, 1024)) // a header that is cut short does not match
	at := numpyHeader.FindSubmatchIndex(header)
	if at == nil {
		return nil, fmt.Errorf("the vectors of %s are no NumPy table of float32", model)
	}
	v.start = int64(at[1])
	v.rows, _ = strconv.Atoi(string(header[at[2]:at[3]]))
	v.width, _ = strconv.Atoi(string(header[at[4]:at[5]]))
	return v, nil
}

// row returns the row of a word's vector, for the word exactly as it is written.
func (v *spacyVectors) row(word string) (row int, found bool) {
	row, found = v.rowOf[murmur64A([]byte(word))]
	return row, found
}

func (v *spacyVectors) read(row int) ([]float32, error) {
	numbers, size := make([]float32, v.width), int64(4*v.width)
	return numbers, binary.Read(io.NewSectionReader(v.file, v.start+int64(row)*size, size), binary.LittleEndian, numbers)
}

// murmur64A is Austin Appleby's MurmurHash64A with the seed 1, by which spaCy keys its words.
func murmur64A(data []byte) uint64 {
	const multiplier, shift, seed = 0xc6a4a7935bd1e995, 47, 1
	hash := seed ^ uint64(len(data))*multiplier
	for ; len(data) >= 8; data = data[8:] {
		block := binary.LittleEndian.Uint64(data) * multiplier
		block = (block ^ block>>shift) * multiplier
		hash = (hash ^ block) * multiplier
	}
	if len(data) > 0 {
		var tail [8]byte
		copy(tail[:], data)
		hash = (hash ^ binary.LittleEndian.Uint64(tail[:])) * multiplier
	}
	hash = (hash ^ hash>>shift) * multiplier
	return hash ^ hash>>shift
}
