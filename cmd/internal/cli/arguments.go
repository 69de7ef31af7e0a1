package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// hyphenate makes --train_set the same flag as --train-set.
func hyphenate(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
}

// noArguments is [cobra.NoArgs] without calling a stray file name an unknown command.
func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes only flags, and %q is not one", cmd.Name(), args[0])
	}
	return nil
}

// distinct drops the repeats from a slice, and keeps its order.
func distinct(values []string) (firsts []string) {
	for _, value := range values {
		if !slices.Contains(firsts, value) {
			firsts = append(firsts, value)
		}
	}
	return firsts
}
