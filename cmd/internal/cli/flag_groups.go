package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// groupKey names the annotation that holds a flag's heading.
const groupKey = "hangman/group"

// headings are those of --help, in their order. The first is for the flags that were given none.
var headings = []string{"Flags", "Game", "Secrets", "Words", "Rules", "Solver", "Output", "Run", "Networks"}

func init() { cobra.AddTemplateFunc("groupedFlags", groupedFlags) }

// group puts flags under one of the headings. A later call moves a flag.
func group(cmd *cobra.Command, heading string, flags ...string) {
	for _, name := range flags {
		if err := cmd.Flags().SetAnnotation(name, groupKey, []string{heading}); err != nil {
			panic(err) // a misspelt name, which any run of the program shows
		}
	}
}

// groupedUsage returns cobra's usage template with the command's own flags in groups.
func groupedUsage(root *cobra.Command) string {
	const ungrouped = "Flags:\n{{.LocalFlags.FlagUsages | trimTrailingWhitespaces}}"
	return strings.Replace(root.UsageTemplate(), ungrouped, "{{groupedFlags .}}", 1)
}

// groupedFlags lays out a command's own flags under their headings.
func groupedFlags(cmd *cobra.Command) string {
	var text strings.Builder
	for _, heading := range headings {
		members := pflag.NewFlagSet(heading, pflag.ContinueOnError)
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			own := flag.Annotations[groupKey]
			if slices.Contains(own, heading) || len(own) == 0 && heading == headings[0] {
				members.AddFlag(flag)
			}
		})
		if members.HasAvailableFlags() {
			fmt.Fprintf(&text, "%s:\n%s\n", heading, members.FlagUsages())
		}
	}
	return strings.TrimSpace(text.String())
}
