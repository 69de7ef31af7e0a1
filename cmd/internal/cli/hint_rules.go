package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/game"
)

// houseFlags give a board's house rules.
type houseFlags struct {
	given               string
	exclude, wrongWords []string
}

func (f *houseFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.given, "given", "", "`LETTERS` that were shown for free, and may hide in other blanks")
	flags.StringArrayVar(&f.exclude, "exclude", nil, "a `WORD` that is not the secret; repeatable")
	flags.StringArrayVar(&f.wrongWords, "wrong-word", nil, "a `WORD` that was guessed and cost a life; repeatable")
	for _, flag := range []string{"given", "exclude", "wrong-word"} {
		completeWith(cmd, flag)
		group(cmd, "Rules", flag)
	}
}

func (f *houseFlags) hasRules() bool { return f.given != "" || f.exclude != nil || f.wrongWords != nil }

func (f *houseFlags) rules() game.Rules {
	return game.Rules{Given: f.given, Exclude: f.exclude, WrongWords: f.wrongWords}
}
