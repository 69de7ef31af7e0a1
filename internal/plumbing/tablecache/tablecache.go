// Package tablecache keeps compiled tables on disk, so that a program starts quickly the second time.
//
// The cache is only ever a short cut. A file that is missing, stale, damaged or unwritable costs the
// time to build its table and nothing else, which is why nothing here returns an error. Files are
// read and not mapped, so nothing done to them later can reach a running program.
package tablecache

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"
	"unsafe"

	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

// maxBytes bounds the cache: room for the tables of several large lists. The least recently used go first.
var maxBytes int64 = 1 << 30

const suffix = ".table"

// header is the start of a cache file. Like the table after it, it is in the machine's own byte order.
type header struct {
	Key      [sha256.Size]byte
	Length   uint64
	Checksum uint32
}

// Dir is the path of a cache folder. An empty Dir caches nothing.
type Dir string

// Get returns the table that is cached under key, or else calls build and caches the result. The key must name
// everything that the table depends on, including the version of its layout.
func (d Dir) Get(key string, build func() []uint32) []uint32 {
	if d == "" {
		return build()
	}
	id := sha256.Sum256([]byte(key))
	path := filepath.Join(string(d), fmt.Sprintf("%x%s", id[:12], suffix))
	if table, ok := read(path, id); ok {
		_ = os.Chtimes(path, time.Time{}, time.Now())
		return table
	}
	table := build()
	if size := int64(len(asBytes(table))); size <= maxBytes && os.MkdirAll(string(d), 0o700) == nil {
		d.trim(maxBytes - size)
		_ = atomicfile.Write(path, func(w io.Writer) error {
			if err := binary.Write(w, binary.NativeEndian, header{id, uint64(len(table)), checksum(0, asBytes(table))}); err != nil {
				return err
			}
			_, err := w.Write(asBytes(table))
			return err
		})
	}
	return table
}

func read(path string, id [sha256.Size]byte) ([]uint32, bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxBytes {
		return nil, false
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, false
	}
	defer file.Close()
	var h header
	if binary.Read(file, binary.NativeEndian, &h) != nil || h.Key != id || h.Length != uint64(info.Size()-int64(binary.Size(h)))/4 {
		return nil, false
	}
	table, sum := New(int(h.Length)), uint32(0)
	for chunk := range slices.Chunk(asBytes(table), 1<<18) { // summed while it is still in the processor's cache
		if _, err := io.ReadFull(file, chunk); err != nil {
			return nil, false
		}
		sum = checksum(sum, chunk)
	}
	return table, sum == h.Checksum
}

// trim removes the least recently used tables until the rest take at most room bytes.
func (d Dir) trim(room int64) {
	entries, _ := os.ReadDir(string(d))
	var tables []os.FileInfo
	for _, e := range entries {
		if info, err := e.Info(); err == nil && filepath.Ext(e.Name()) == suffix {
			tables = append(tables, info)
		}
	}
	slices.SortFunc(tables, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, t := range tables {
		if room -= t.Size(); room < 0 {
			_ = os.Remove(filepath.Join(string(d), t.Name()))
		}
	}
}

// New returns a table of zeros, in huge pages where the system has them: tables are large and read at
// random, so this saves both page faults and address translation.
func New(length int) []uint32 {
	table := make([]uint32, length)
	adviseHugePages(asBytes(table))
	return table
}

func checksum(sum uint32, data []byte) uint32 {
	return crc32.Update(sum, crc32.MakeTable(crc32.Castagnoli), data)
}

func asBytes(table []uint32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), 4*len(table))
}
