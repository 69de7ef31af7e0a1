package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

// flagFile is the file that a flag names. Its path is "" if the flag was not given.
type flagFile struct{ flag, path string }

// checkOutputs refuses, before any work is done, an output that could not be written or that would
// replace an input or another output. It changes no file.
func (a *app) checkOutputs(inputs []flagFile, outputs ...flagFile) error {
	others := slices.Clone(inputs)
	for _, out := range outputs {
		if out.path == "" {
			continue
		}
		if out.path == stdinPath {
			return inputErrorf("%s needs a file name, not -", out.flag)
		}
		for _, other := range others {
			if a.sameFile(other.path, out.path) {
				return inputErrorf("%s would overwrite %s, which %s names too", out.flag, out.path, other.flag)
			}
		}
		if err := checkWritable(out.path); err != nil {
			return inputErrorf("%s: %w", out.flag, err)
		}
		others = append(others, out)
	}
	return nil
}

// sameFile sees through links, relative paths and redirected standard input. The output need not exist yet.
func (a *app) sameFile(other, output string) bool {
	if other == "" {
		return false
	}
	otherInfo, otherErr := os.Stat(other)
	if in, ok := a.in.(*os.File); ok && other == stdinPath {
		otherInfo, otherErr = in.Stat()
	}
	outputInfo, outputErr := os.Stat(output)
	if otherErr == nil && outputErr == nil {
		return outputInfo.Mode().IsRegular() && os.SameFile(otherInfo, outputInfo)
	}
	otherDir, otherErr := os.Stat(filepath.Dir(other))
	outputDir, outputErr := os.Stat(filepath.Dir(output))
	return otherErr == nil && outputErr == nil &&
		os.SameFile(otherDir, outputDir) && filepath.Base(other) == filepath.Base(output)
}

// isDevice reports whether the path is a pipe, a terminal or the like, which can be written to but
// not replaced.
func isDevice(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

func checkWritable(path string) error {
	if isDevice(path) {
		return nil
	}
	return atomicfile.Check(path)
}

// writeFile replaces a file whole or not at all.
func writeFile(path string, write func(io.Writer) error) error {
	if !isDevice(path) {
		return atomicfile.Write(path, write)
	}
	device, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(write(device), device.Close())
}
