package cli

import (
	"fmt"
	"os"
	"slices"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/words"
)

// loadListFor is loadList for use with the checkpoint at a path, which may be "". A checkpoint may have
// learnt the same files in another alphabet: one that --alphabet gave, or that an earlier version inferred,
// as for Thai or pointed Hebrew. They are then read in that alphabet again.
func (f *listFlags) loadListFor(a *app, checkpoint string) (*words.List, error) {
	list, err := f.loadList(a)
	if err != nil {
		return nil, err
	}
	if checkpoint == "" || f.alphabet != "" || len(f.trainSets) == 0 || slices.ContainsFunc(f.trainSets, isReadOnce) {
		return list, nil
	}
	if learnt := f.asLearntBy(checkpoint, list); learnt != nil {
		a.warn(fmt.Sprintf("read %s in the alphabet in which %s learnt it: %s", f.source(), checkpoint, learnt.Alphabet()))
		return learnt, nil
	}
	return list, nil
}

// asLearntBy returns the training words in the checkpoint's alphabet, if that is not the list's and they
// are then the very words that it learnt. Otherwise it returns nil; whoever opens the checkpoint next says
// what is wrong.
func (f *listFlags) asLearntBy(checkpoint string, list *words.List) *words.List {
	c, err := checkpoints.Load(checkpoint)
	if err != nil || c.Alphabet.Equal(list.Alphabet()) {
		return nil
	}
	learnt, err := words.ReadFiles(f.trainSets, words.Options{Alphabet: c.Alphabet})
	if err != nil || learnt.Hash() != c.ListHash {
		return nil
	}
	return learnt
}

// isReadOnce reports whether a path is standard input or a pipe.
func isReadOnce(path string) bool {
	info, err := os.Stat(path)
	return path == stdinPath || err != nil || !info.Mode().IsRegular()
}
