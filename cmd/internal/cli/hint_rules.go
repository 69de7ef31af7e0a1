package cli

import (
	"github.com/spf13/cobra"

	"github.com/hangman/hangman/game"
)

// registerHouseRules adds the flags that give a board's house rules.
func registerHouseRules(cmd *cobra.Command, rules *game.Rules) {
	flags := cmd.Flags()
	flags.StringVar(&rules.Given, "given", "", "these `LETTERS` were shown for free, and blanks may hide more copies of them")
	flags.StringArrayVar(&rules.Exclude, "exclude", nil, "a `WORD` that is not the secret; repeatable")
	flags.StringArrayVar(&rules.WrongWords, "wrong-word", nil, "a `WORD` that was guessed and cost a life; repeatable")
	group(cmd, "Rules", "given", "exclude", "wrong-word")
}
