package checkpoints

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
)

const (
	shippedPattern = "shipped/*.safetensors"
	builtinPath    = "shipped/builtin.safetensors"
)

// Shipped returns the embedded checkpoint that was trained on the list with this hash, or nil and no
// error if there is none. Each call decodes a fresh copy.
func Shipped(listHash string) (*Checkpoint, error) { return findShipped(embedded, listHash) }

// Builtin returns the embedded checkpoint for the built-in English list. Each call decodes a fresh copy.
func Builtin() (*Checkpoint, error) { return readShipped(embedded, builtinPath, anyList) }

// FolderFile is the name of the checkpoint file that a language's folder may hold, as it does on the static site.
const FolderFile = "networks.safetensors"

// For returns the checkpoint that suits a list best: the one in its language's folder, or else [Shipped], or else
// [Builtin]. The folder may be nil.
func For(listHash string, folder fs.FS) (*Checkpoint, error) {
	if folder != nil {
		c, err := readShipped(folder, FolderFile, anyList)
		if !errors.Is(err, fs.ErrNotExist) {
			return c, err
		}
	}
	c, err := Shipped(listHash)
	if c == nil && err == nil {
		return Builtin()
	}
	return c, err
}

func findShipped(files fs.FS, listHash string) (*Checkpoint, error) {
	names, _ := fs.Glob(files, shippedPattern) // only a malformed pattern is an error
	for _, name := range names {
		c, err := readShipped(files, name, func(m metadata) bool { return m.ListHash == listHash })
		if c != nil || err != nil {
			return c, err
		}
	}
	return nil, nil
}

// readShipped stops after the header, and returns nil, if the file is not wanted.
func readShipped(files fs.FS, name string, wanted func(metadata) bool) (*Checkpoint, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	c, err := readFile(file, wanted)
	if err != nil {
		return nil, fmt.Errorf("shipped checkpoint %s: %w", path.Base(name), err)
	}
	return c, nil
}
