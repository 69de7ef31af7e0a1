package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// stdinPath is the file name that means standard input.
const stdinPath = "-"

// sourceName names a word list for a message.
func sourceName(path string) string {
	switch path {
	case "":
		return "the built-in list"
	case stdinPath:
		return "standard input"
	}
	return path
}

// listFlags choose the training words.
type listFlags struct {
	trainSet string
	alphabet string
}

func (f *listFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.trainSet, "train-set", "", "learn from the word list in `FILE`; - is standard input (default: the built-in English list)")
	cmd.Flags().StringVar(&f.alphabet, "alphabet", "", "the `LETTERS` that can be guessed (default: those of the word list)")
	completeWith(cmd, "alphabet")
}

// loadList reads the training words.
func (f *listFlags) loadList(a *app) (*words.List, error) {
	opts := words.Options{Warn: a.warn}
	if f.alphabet != "" {
		var err error
		if opts.Alphabet, err = game.NewAlphabet(f.alphabet); err != nil {
			return nil, inputErrorf("--alphabet: %w", err)
		}
	}
	switch f.trainSet {
	case "":
		if f.alphabet != "" && !opts.Alphabet.Equal(game.English()) {
			return nil, inputErrorf("the built-in list is spelled with a-z, so another --alphabet needs a --train-set")
		}
		return words.Builtin()
	case stdinPath:
		list, err := words.Read(a.in, sourceName(stdinPath), opts)
		return list, inputError(err)
	}
	list, err := words.ReadFile(f.trainSet, opts)
	return list, inputError(err)
}
