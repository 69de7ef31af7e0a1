package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/game"
)

// houseFlags give a board's house rules.
type houseFlags struct{ rules game.Rules }

func (f *houseFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.rules.Given, "given", "", "`LETTERS` that were shown for free, and may hide in other blanks")
	flags.StringArrayVar(&f.rules.Exclude, "exclude", nil, "a `WORD` that is not the secret; repeatable")
	flags.StringArrayVar(&f.rules.WrongWords, "wrong-word", nil, "a `WORD` that was guessed and cost a life; repeatable")
	group(cmd, "Rules", "given", "exclude", "wrong-word")
}
