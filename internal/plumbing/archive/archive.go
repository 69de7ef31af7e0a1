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

// Pack returns an archive that holds the blocks. A name must be at most 255 bytes long.
func Pack(blocks map[string][]byte) (file []byte) {
	for _, name := range slices.Sorted(maps.Keys(blocks)) {
		file = append(append(file, byte(len(name))), name...)
		file = binary.LittleEndian.AppendUint32(file, uint32(len(blocks[name])))
		file = append(file, blocks[name]...)
	}
	return file
}

var errCutShort = errors.New("the file is cut short")

// Open returns a reader for each block of an archive, by name. If the file allows random access, as an embedded file
// does, the blocks are read on demand. Otherwise the whole file is read into memory.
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

// openAt opens a file for random access. A file that is an io.ReaderAt stays open until its blocks are garbage
// collected; any other is read into memory.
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

// Split divides an archive's blocks among smaller archives, and returns those by file name. fileOf names the file that
// a block goes to.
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
