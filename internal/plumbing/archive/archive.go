// Package archive keeps named blocks of bytes in one file.
//
// The file is a run of entries: the name's length in a byte, the name, the block's length in four little-endian
// bytes, the block. Zip would add a hundred bytes to each of a lexicon's thousands of small blocks.
package archive

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math"
	"slices"
)

// Pack returns the file of some blocks.
func Pack(blocks map[string][]byte) (file []byte) {
	for _, name := range slices.Sorted(maps.Keys(blocks)) {
		file = append(append(file, byte(len(name))), name...)
		file = binary.LittleEndian.AppendUint32(file, uint32(len(blocks[name])))
		file = append(file, blocks[name]...)
	}
	return file
}

var errCutShort = errors.New("the file is cut short")

// Open finds the blocks of a file. They are read in place if the file allows it, as an embedded one does.
func Open(folder fs.FS, name string) (map[string]*io.SectionReader, error) {
	blocks := map[string]*io.SectionReader{}
	err := scan(folder, name, func(name string, s section) { blocks[name] = s.reader() })
	return blocks, err
}

// section is where a block lies. It is small, since a lexicon has thousands.
type section struct {
	file        *io.SectionReader
	start, size uint32
}

func (s section) reader() *io.SectionReader {
	return io.NewSectionReader(s.file, int64(s.start), int64(s.size))
}

// scan passes each block of a file to found.
func scan(folder fs.FS, name string, found func(name string, s section)) error {
	file, err := openAt(folder, name)
	if err != nil {
		return err
	}
	buffer := make([]byte, 1+math.MaxUint8+4)
	for at := int64(0); at < file.Size(); {
		count, _ := file.ReadAt(buffer, at) // near the end, it reads less
		nameEnd := 1 + int(buffer[0])
		if count < nameEnd+4 {
			return errCutShort
		}
		start, size := at+int64(nameEnd+4), int64(binary.LittleEndian.Uint32(buffer[nameEnd:]))
		if at = start + size; at > file.Size() {
			return errCutShort
		}
		found(string(buffer[1:nameEnd]), section{file, uint32(start), uint32(size)})
	}
	return nil
}

// openAt leaves a file that can be read in place open, until its blocks are garbage.
func openAt(folder fs.FS, name string) (*io.SectionReader, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if inPlace, can := file.(io.ReaderAt); can && err == nil {
		return io.NewSectionReader(inPlace, 0, info.Size()), nil
	}
	defer file.Close()
	whole, err := io.ReadAll(file)
	return io.NewSectionReader(bytes.NewReader(whole), 0, int64(len(whole))), err
}

// Split shares a file's blocks out among smaller files, and returns those by their names.
func Split(folder fs.FS, name string, fileOf func(block string) string) (map[string][]byte, error) {
	blocks, err := Open(folder, name)
	files := map[string][]byte{}
	for _, block := range slices.Sorted(maps.Keys(blocks)) {
		content, readErr := io.ReadAll(blocks[block])
		err = errors.Join(err, readErr)
		files[fileOf(block)] = append(files[fileOf(block)], Pack(map[string][]byte{block: content})...)
	}
	return files, err
}
