package outfile

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

// partialEnding marks a file that grows beside the earlier one which it is to replace.
const partialEnding = ".partial"

// Growing is an output that is written as work goes on, so that a killed run leaves what it had done.
// If a file has its name already, it grows beside that one, and takes its place only once it is whole.
type Growing struct {
	stream      io.Writer // nil for a file
	closeStream func() error

	target string      // the name that it has in the end
	path   string      // the name that it has meanwhile
	mode   os.FileMode // the permissions of the file that it replaces
	file   *os.File    // nil until the first write, so that a run which cannot start changes nothing
	unlock func()
}

// Grow starts an output that has passed [Files.Check]. It refuses one that another run is writing.
func (f Files) Grow(out Output, force bool) (*Growing, error) {
	if f.isStream(out.Path) {
		stream, closeStream, err := f.openStream(out.Path)
		return &Growing{stream: stream, closeStream: closeStream}, err
	}
	unlock, err := atomicfile.Lock(out.Path)
	if err != nil {
		return nil, fmt.Errorf("another run is writing %s: wait for it, or choose another name", out.Path)
	}
	target := atomicfile.Target(out.Path)
	g := &Growing{target: target, path: target, mode: 0o666, unlock: unlock}
	if earlier, err := os.Stat(target); err == nil && earlier.Size() > 0 {
		g.path, g.mode = target+partialEnding, earlier.Mode().Perm()
		out.Path = g.path
		if err := f.Check(out, force); err != nil {
			unlock()
			return nil, err
		}
	}
	return g, nil
}

func (g *Growing) Write(data []byte) (n int, err error) {
	if g.stream != nil {
		return g.stream.Write(data)
	}
	if g.file == nil {
		g.file, err = os.OpenFile(g.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, g.mode)
		if err != nil {
			return 0, err
		}
	}
	return g.file.Write(data)
}

// Close ends the output. Unless it is whole, an earlier file stays, and beside names where the new one lies.
func (g *Growing) Close(whole bool) (beside string, err error) {
	if g.stream != nil {
		return "", g.closeStream()
	}
	defer g.unlock()
	switch {
	case g.file == nil:
		return "", nil
	case g.path == g.target:
		return "", cmp.Or(g.file.Sync(), g.file.Close())
	case whole:
		return "", atomicfile.Commit(g.file, g.target)
	}
	return g.path, g.file.Close()
}
