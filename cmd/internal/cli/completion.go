package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/ensemble"
)

// addCompletionCommand adds cobra's own, with examples, and makes an unknown shell a usage error.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	cmd, _, _ := root.Find([]string{"completion"})
	cmd.Example = `  source <(hangman completion bash)
  hangman completion fish > ~/.config/fish/completions/hangman.fish`
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
}

// completeWith makes the shell offer these values for a flag, and no file names.
func completeWith(cmd *cobra.Command, flag string, values ...string) {
	completeBy(cmd, flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

func completeBy(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	_ = cmd.RegisterFlagCompletionFunc(flag, complete) // fails only for a flag that does not exist
}

// completeStrategies offers the names that are not yet in a list between commas.
func completeStrategies(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	chosen := typed[:strings.LastIndex(typed, ",")+1]
	var offers []string
	for _, name := range ensemble.Names() {
		if !slices.Contains(strings.Split(chosen, ","), name) {
			offers = append(offers, chosen+name)
		}
	}
	return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
