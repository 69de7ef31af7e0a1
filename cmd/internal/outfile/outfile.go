// Package outfile writes the files that flags name, and never destroys one that the user needs.
package outfile

import (
	"errors"
	"io"
	"os"
	"strings"

	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

// Files writes outputs for a command. It knows the command's standard streams, since a name such as
// /dev/stdout may lead to a file that the shell has opened, and that must not be opened a second time.
type Files struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Warn           func(string)
}

// Write replaces a file atomically. If the path is a stream, such as a pipe, Write appends to it instead.
func (f Files) Write(path string, write func(io.Writer) error) error {
	if !f.isStream(path) {
		return atomicfile.Write(path, write)
	}
	stream, closeStream, err := f.openStream(path)
	if err != nil {
		return err
	}
	return errors.Join(write(stream), closeStream())
}

// IsStdout reports whether the path leads to where standard output goes.
func (f Files) IsStdout(path string) bool { return leadsTo(path, f.Stdout) }

// isStream reports whether the path can be written to but not replaced: it is a pipe, a terminal or the
// like, or a file that the shell has opened for the command.
func (f Files) isStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return false
	}
	descriptor := strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/")
	return !info.Mode().IsRegular() || descriptor || leadsTo(path, f.Stdout) || leadsTo(path, f.Stderr)
}

func (f Files) openStream(path string) (stream io.Writer, closeStream func() error, err error) {
	for _, standard := range []io.Writer{f.Stdout, f.Stderr} {
		if leadsTo(path, standard) {
			return standard, func() error { return nil }, nil
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	return file, file.Close, err
}

func leadsTo(path string, stream io.Writer) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	streamInfo, streamErr := file.Stat()
	info, err := os.Stat(path)
	return streamErr == nil && err == nil && os.SameFile(streamInfo, info)
}
