package outfile

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

// partialEnding ends the name of a new file while it is being written beside the earlier file that it will replace.
const partialEnding = ".partial"

// Growing is an output that is written as work goes on, so that a killed run leaves what it had done. If a file of that
// name already has content, the output is written beside it, and replaces it only once it is complete.
type Growing struct {
	out  Output
	warn func(string)

	stream      io.Writer    // takes the writes
	closeStream func() error // nil for a file

	target string      // the file's final name
	path   string      // the file's name while it is being written
	mode   os.FileMode // the permissions of the file that it replaces
	file   *os.File    // nil until the first write, so that a run which cannot start changes nothing
	unlock func()
}

// partial returns the name under which an output is written until it replaces an earlier file. It returns "" if the
// output needs no such name.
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

// Grow starts an output that has passed [Files.Check]. It refuses a file that another run is writing. If the output has
// no path, the result can only be closed.
func (f Files) Grow(out Output) (g *Growing, err error) {
	g = &Growing{out: out, warn: f.Warn, unlock: func() {}}
	if out.Path == "" {
		return g, nil
	}
	if f.isStream(out.Path) {
		g.stream, g.closeStream, err = f.openStream(out.Path)
		return g, out.blame(err)
	}
	if g.unlock, err = atomicfile.Lock(out.Path); err != nil {
		return nil, out.blame(fmt.Errorf("another run is writing %s: wait for it, or choose another name", out.Path))
	}
	g.target = atomicfile.Target(out.Path)
	g.path, g.mode = g.target, 0o666
	partial := f.partial(out)
	if partial == "" {
		return g, nil
	}
	earlier, err := os.Stat(g.target)
	if err := cmp.Or(err, f.checkPartial(out, partial)); err != nil {
		g.unlock()
		return nil, out.blame(err)
	}
	g.path, g.mode = partial, earlier.Mode().Perm()
	return g, nil
}

// checkPartial refuses to replace a file of another kind at the partial file's name. Even --force does not allow that,
// since the user has not named that file.
func (f Files) checkPartial(out Output, partial string) error {
	inTheWay := fmt.Errorf("%s exists, and is not %s, yet the new %s must be written there until it is whole: "+
		"move that file, or choose another name", partial, out.kind, out.Path)
	if f.isStream(partial) {
		return inTheWay
	}
	if err := atomicfile.Check(partial); err != nil {
		return err
	}
	return out.checkKind(partial, inTheWay)
}

func (g *Growing) Write(data []byte) (n int, err error) {
	if g.stream == nil {
		if g.file, err = os.OpenFile(g.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, g.mode); err != nil {
			return 0, g.out.blame(err)
		}
		g.stream = g.file
	}
	n, err = g.stream.Write(data)
	return n, g.out.blame(err)
}

// Close ends the output. If whole is false, any earlier file is kept, and a warning says where the new file is.
func (g *Growing) Close(whole bool) (err error) {
	defer g.unlock()
	switch {
	case g.closeStream != nil:
		err = g.closeStream()
	case g.file == nil:
	case g.path == g.target:
		err = cmp.Or(g.file.Sync(), g.file.Close())
	case whole:
		err = atomicfile.Commit(g.file, g.target)
	default:
		g.warn(fmt.Sprintf("the run did not finish, so %s keeps the earlier log; this run's games are in %s", g.out.Path, g.path))
		err = g.file.Close()
	}
	return g.out.blame(err)
}
