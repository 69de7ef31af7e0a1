// Package atomicfile replaces files so that a reader, or a crash, finds either the old contents or the
// new ones and never a mixture, and offers a lock to keep two writers from the same file.
//
// github.com/google/renameio would not do: it does not run on Windows, and leaves the temporary files of
// killed writers for ever.
package atomicfile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// bufferSize trades memory for fewer system calls, in bytes.
const bufferSize = 64 << 10

// Write replaces the file at path with what write produces, through a buffer. On any error the old file
// stays and nothing else is left behind. Of concurrent writers, in any process, the last to finish wins.
//
// A replaced file keeps its permissions, and a symbolic link is written through. Write also clears away
// the temporary files that killed writers left in the same folder.
func Write(path string, write func(io.Writer) error) error {
	return describe(path, withTemp(path, func(temp *os.File, target string) error {
		buffered := bufio.NewWriterSize(temp, bufferSize)
		if err := cmp.Or(write(buffered), buffered.Flush()); err != nil {
			return err
		}
		return Commit(temp, target)
	}))
}

// Check reports why [Write] could not write to path, without touching any file that is there.
func Check(path string) error {
	return describe(path, withTemp(path, func(*os.File, string) error { return nil }))
}

// Commit closes a finished file, and gives it the target's name once its contents are on the disk.
func Commit(file *os.File, target string) error {
	// Windows can neither rename nor replace an open file. So the file is closed first, and robustio retries for two
	// seconds in case a virus scanner or a backup is reading the target.
	if err := cmp.Or(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := robustio.Rename(file.Name(), target); err != nil {
		return err
	}
	// Best effort: not every system can sync a folder, and the file is whole either way.
	if dir, err := os.Open(filepath.Dir(target)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
	return nil
}

// Target returns the file that path leads to through symbolic links. That file need not exist.
func Target(path string) string {
	const maxLinks = 40 // as Linux has; past it, the next use of the path reports the loop
	for range maxLinks {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			dir, _ := filepath.EvalSymlinks(filepath.Dir(path)) // it exists, since the link does
			next = filepath.Join(dir, next)
		}
		path = next
	}
	return path
}

// withTemp finds the target that path leads to, and calls use with a temporary file beside it. Afterwards it
// removes that file, unless use has renamed it.
func withTemp(path string, use func(temp *os.File, target string) error) error {
	if path == "" {
		return errors.New("the file name is empty")
	}
	target := Target(path)
	old, err := os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case old.IsDir():
		return errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return errors.New("it is not a regular file")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	dir := filepath.Dir(target)
	sweep(dir)
	name := filepath.Join(dir, fmt.Sprintf(tempFormat, rand.Uint64()))
	unlock, _, err := lock(name) // so that sweep leaves the file alone; the lock dies with the process
	if err != nil {
		return err
	}
	defer unlock()
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) // unlike os.CreateTemp, this honours the umask
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", dir)
	} else if err != nil {
		return err
	}
	defer os.Remove(name)
	defer temp.Close()
	if old != nil {
		_ = temp.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return use(temp, target)
}

// describe rewords an error to name the caller's file in place of the temporary file, which would only puzzle a user.
func describe(path string, err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok && (e.Path == path || isTemp(filepath.Base(e.Path))) {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
