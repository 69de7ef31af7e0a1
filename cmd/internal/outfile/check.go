package outfile

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

// Input is a file that a flag names, and that no output may replace. Its path is "" if the flag was not given, and
// "-" for standard input.
type Input struct{ Flag, Path string }

// Check refuses, before any work is done, an output that could not be written or that would
// replace an input, another output or, without force, a file of another kind. It changes no file.
func (f Files) Check(inputs []Input, force bool, outputs ...Output) error {
	others := slices.Clone(inputs)
	for _, out := range outputs {
		if out.Path == "" {
			continue
		}
		if out.Path == "-" {
			return fmt.Errorf("%s needs a file name, not -", out.Flag)
		}
		partial := f.partial(out)
		for _, other := range others {
			if f.sameFile(other.Path, out.Path) {
				return fmt.Errorf("%s would overwrite %s, which %s names too", out.Flag, out.Path, other.Flag)
			}
			if partial != "" && f.sameFile(other.Path, partial) {
				return fmt.Errorf("%s would overwrite %s, which %s names: the new %s is written there until it is whole, so choose another name",
					out.Flag, partial, other.Flag, out.Path)
			}
		}
		if err := f.checkAlone(out, force); err != nil {
			return out.blame(err)
		}
		others = append(others, Input{out.Flag, out.Path})
	}
	return nil
}

// checkAlone makes the checks that involve no other flag. It refuses an output that has a misleading name, or could not
// be written, or would replace a file of another kind without force.
func (f Files) checkAlone(out Output, force bool) error {
	if out.misnamed != nil {
		return fmt.Errorf("%s: %w", out.Path, out.misnamed)
	}
	if f.isStream(out.Path) {
		return nil
	}
	if err := atomicfile.Check(out.Path); err != nil || force || out.recognises == nil {
		return err
	}
	refusal := fmt.Errorf("%s exists, and is not %s: choose another name, or give --force to replace it", out.Path, out.kind)
	return out.checkKind(out.Path, refusal)
}

// sameFile reports whether two paths name the same file. It sees through links, relative paths and redirected standard
// input. The output need not exist yet.
func (f Files) sameFile(other, output string) bool {
	if other == "" {
		return false
	}
	otherInfo, otherErr := os.Stat(other)
	if in, ok := f.Stdin.(*os.File); ok && other == "-" {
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
