package cli

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/hangman/hangman/cmd/internal/outfile"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

var partialIsNamed = message.Kind{
	Code: "partial_is_named",
	Text: "{flag} would overwrite {partial}, which {other} names: the new {path} is written there until it is whole, so choose another name",
}

// flagFile is the file that a flag names. Its path is "" if the flag was not given.
type flagFile struct{ flag, path string }

func (a *app) files() outfile.Files { return outfile.Files{Stdout: a.out, Stderr: a.err} }

// checkOutputs refuses, before any work is done, an output that could not be written or that would
// replace an input, another output or, without force, a file of another kind. It changes no file.
func (a *app) checkOutputs(inputs []flagFile, force bool, outputs ...outfile.Output) error {
	others := slices.Clone(inputs)
	for _, out := range outputs {
		if out.Path == "" {
			continue
		}
		if out.Path == stdinPath {
			return inputErrorf("%s needs a file name, not -", out.Flag)
		}
		partial := a.files().Partial(out)
		for _, other := range others {
			if a.sameFile(other.path, out.Path) {
				return inputErrorf("%s would overwrite %s, which %s names too", out.Flag, out.Path, other.flag)
			}
			if partial != "" && a.sameFile(other.path, partial) {
				return inputError(partialIsNamed.With(out.Flag, partial, other.flag, out.Path))
			}
		}
		if err := a.files().Check(out, force); err != nil {
			return inputErrorf("%s: %w", out.Flag, err)
		}
		others = append(others, flagFile{out.Flag, out.Path})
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
	other, output = atomicfile.Target(other), atomicfile.Target(output)
	otherDir, otherErr := os.Stat(filepath.Dir(other))
	outputDir, outputErr := os.Stat(filepath.Dir(output))
	return otherErr == nil && outputErr == nil &&
		os.SameFile(otherDir, outputDir) && filepath.Base(other) == filepath.Base(output)
}
