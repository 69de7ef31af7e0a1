package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const endOfFlags = "--"

// protectPattern rewrites hint's arguments as flags, then "--", then the pattern, so that the flag
// parser never sees a pattern such as -pp-e.
func protectPattern(hint *cobra.Command, args []string) ([]string, error) {
	hint.InitDefaultHelpFlag()
	var flags, pattern []string
	patternEnded := false
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if flag := knownFlag(hint, arg); flag != nil {
			flags, patternEnded = append(flags, arg), pattern != nil
			if flag.NoOptDefVal == "" && !strings.Contains(arg, "=") {
				// An unset shell variable after --wrong must not turn the next flag into misses.
				if i++; i == len(args) || knownFlag(hint, args[i]) != nil {
					return nil, fmt.Errorf("flag needs an argument: %s", arg)
				}
				flags = append(flags, args[i])
			}
			continue
		}
		// Without a pattern after it, "--" is itself two blanks.
		if arg == endOfFlags && pattern == nil && i+1 < len(args) && knownFlag(hint, args[i+1]) == nil {
			continue
		}
		if patternEnded && !looksLikeFlag(arg) && !slices.ContainsFunc(pattern, looksLikeFlag) {
			return nil, fmt.Errorf("%q stands apart from the pattern: put quotes around a value that holds spaces", arg)
		}
		pattern = append(pattern, arg)
	}
	// On its own, --ing is a board. Beside one, it is far more likely a misspelt flag.
	if i := slices.IndexFunc(pattern, looksLikeFlag); i >= 0 && (len(pattern) > 1 || strings.Contains(pattern[i], "=")) {
		return nil, fmt.Errorf("unknown flag: %s (if it is part of the pattern, put quotes around the whole pattern)", pattern[i])
	}
	return slices.Concat(flags, []string{endOfFlags}, pattern), nil
}

func knownFlag(cmd *cobra.Command, arg string) *pflag.Flag {
	if arg == "-h" {
		return cmd.Flag("help")
	}
	if long, ok := strings.CutPrefix(arg, "--"); ok {
		name, _, _ := strings.Cut(long, "=")
		return cmd.Flag(name)
	}
	return nil
}

func looksLikeFlag(arg string) bool {
	return strings.HasPrefix(arg, "-") && regexp.MustCompile(`^--?[a-zA-Z]+([-_][a-zA-Z]{3,})*(=.*)?$`).MatchString(arg)
}
