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

// partial returns the second file that an output will write, where it grows beside an earlier one. It is "" if there is none.
func (f Files) partial(out Output) string {
	if !out.grows || f.isStream(out.Path) {
		return ""
	}
	earlier, err := os.Stat(out.Path)
	if err != nil || earlier.Size() == 0 {
		return ""
	}
	return atomicfile.Target(out.Path) + partialEnding
}

// Grow starts an output that has passed [Files.Check]. It refuses one that another run is writing.
func (f Files) Grow(out Output) (*Growing, error) {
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
	partial := f.partial(out)
	if partial == "" {
		return g, nil
	}
	earlier, err := os.Stat(target)
	if err := cmp.Or(err, f.checkPartial(out, partial)); err != nil {
		unlock()
		return nil, err
	}
	g.path, g.mode = partial, earlier.Mode().Perm()
	return g, nil
}

// checkPartial refuses to replace a file of another kind. Force cannot allow it, since the user has not named that file.
func (f Files) checkPartial(out Output, partial string) error {
	inTheWay := fmt.Errorf("%s exists, and is not %s, yet the new %s must be written there until it is whole: "+
		"move that file, or choose another name", partial, out.kind, out.Path)
	if f.isStream(partial) {
		return inTheWay
	}
	if err := atomicfile.Check(partial); err != nil {
		return err
	}
	other, err := out.isOtherKind(partial)
	if other {
		return inTheWay
	}
	return err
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
