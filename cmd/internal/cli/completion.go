package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/ensemble"
)

var anyFile = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)

// addCompletionCommand adds cobra's completion command, with examples, and makes an unknown shell a usage error.
// The shell offers file names only for a flag whose usage says that it takes a file.
func addCompletionCommand(root *cobra.Command) {
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	for _, cmd := range root.Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if value, _ := pflag.UnquoteUsage(flag); slices.Contains([]string{"FILE", "LOG", "CHECKPOINT"}, value) {
				completeBy(cmd, flag.Name, anyFile)
			} else if choices := flagChoices[flag.Name]; choices != nil {
				completeWith(cmd, flag.Name, choices)
			}
		})
	}
	root.InitDefaultCompletionCmd()
	cmd, _, _ := root.Find([]string{"completion"})
	cmd.Example = `  source <(hangman completion bash)
  hangman completion fish > ~/.config/fish/completions/hangman.fish`
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
}

// completeWith makes the shell offer these values for a flag.
func completeWith(cmd *cobra.Command, flag string, values []string) {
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
