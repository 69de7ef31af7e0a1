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

// refuseEmptyFlags keeps an unset shell variable from selecting a default, such as the built-in list, in silence.
func refuseEmptyFlags(flags *pflag.FlagSet) (err error) {
	flags.Visit(func(flag *pflag.Flag) {
		if hasEmptyValue(flag) && !slices.Contains(mayBeEmpty, flag.Name) {
			err = inputErrorf("--%s is empty", flag.Name)
		}
	})
	return err
}

// mayBeEmpty names the flags that hold a set of letters, which a script starts a game without.
var mayBeEmpty = []string{"wrong", "given"}

// hasEmptyValue reports whether a flag was given an empty value, on any of its uses if it is repeatable.
func hasEmptyValue(flag *pflag.Flag) bool {
	repeatable, ok := flag.Value.(pflag.SliceValue)
	if !ok {
		return flag.Value.String() == ""
	}
	values := repeatable.GetSlice()
	return len(values) == 0 || slices.Contains(values, "")
}

// distinct keeps the first of each value.
func distinct(values []string) (firsts []string) {
	for _, value := range values {
		if !slices.Contains(firsts, value) {
			firsts = append(firsts, value)
		}
	}
	return firsts
}
