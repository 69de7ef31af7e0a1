package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// groupKey names the annotation that holds a flag's heading and, on a command, its headings in order,
// one a line.
const groupKey = "hangman/group"

func init() { cobra.AddTemplateFunc("groupedFlags", groupedFlags) }

// group puts flags under a heading in --help. Headings come in the order of their first use, after
// the flags that have none. A later call moves a flag.
func group(cmd *cobra.Command, heading string, flags ...string) {
	if !slices.Contains(headings(cmd), heading) {
		if cmd.Annotations == nil {
			cmd.Annotations = map[string]string{}
		}
		cmd.Annotations[groupKey] += heading + "\n"
	}
	for _, name := range flags {
		if err := cmd.Flags().SetAnnotation(name, groupKey, []string{heading}); err != nil {
			panic(err) // a misspelt name, which any run of the program shows
		}
	}
}

func headings(cmd *cobra.Command) []string {
	return strings.FieldsFunc(cmd.Annotations[groupKey], func(r rune) bool { return r == '\n' })
}

// groupedUsage returns cobra's usage template with the command's own flags in groups.
func groupedUsage(root *cobra.Command) string {
	const ungrouped = "Flags:\n{{.LocalFlags.FlagUsages | trimTrailingWhitespaces}}"
	return strings.Replace(root.UsageTemplate(), ungrouped, "{{groupedFlags .}}", 1)
}

// groupedFlags lays out a command's own flags under their headings.
func groupedFlags(cmd *cobra.Command) string {
	const noHeading = "Flags"
	var text strings.Builder
	for _, heading := range append([]string{noHeading}, headings(cmd)...) {
		members := pflag.NewFlagSet(heading, pflag.ContinueOnError)
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			own := flag.Annotations[groupKey]
			if slices.Contains(own, heading) || len(own) == 0 && heading == noHeading {
				members.AddFlag(flag)
			}
		})
		if members.HasAvailableFlags() {
			fmt.Fprintf(&text, "%s:\n%s\n", heading, members.FlagUsages())
		}
	}
	return strings.TrimSpace(text.String())
}
