package cli

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"github.com/hangman/hangman/cmd/internal/outfile"
	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/cmd/internal/tui"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// bound is the range of numbers that a flag takes.
type bound struct {
	text   string // completes "must be"
	allows func(float64) bool
}

func between(least, most float64) bound {
	return bound{fmt.Sprintf("from %v to %v", least, most), func(x float64) bool { return x >= least && x <= most }}
}

var positive = bound{"positive", func(x float64) bool { return x > 0 }}

// These tables say which values a flag takes, in every command that has a flag of that name.
var (
	flagBounds = map[string]bound{
		"count":          between(1, host.MaxCount),
		"depth":          positive,
		"duration":       positive,
		"explore":        between(0, 1),
		"games":          positive,
		"hidden":         positive,
		"keep-solvers":   between(1, maxSolvers),
		"length":         between(1, game.MaxPhraseLength),
		"lives":          between(1, game.MaxLives),
		"max-length":     between(1, game.MaxPhraseLength),
		"min-confidence": between(0, 1),
		"min-length":     between(1, game.MaxPhraseLength),
		"rate":           positive,
		"solver-timeout": positive,
		"steps":          positive,
		"threads":        {fmt.Sprintf("from 1 to %d, or 0 for all cores", maxThreads), between(0, maxThreads).allows},
		"top":            between(1, ensemble.MaxWords),
	}
	// The shell offers these choices too.
	flagChoices = map[string][]string{
		"difficulty": host.Difficulties(),
		"only":       {"guesser", "speller", "ranker"},
		"picture":    {tui.Gallows, tui.Balloons},
		"secret":     ensemble.SecretKinds(),
	}
	// inputFlags name a file that is read.
	inputFlags = []string{"checkpoint", "from", "prefer", "test-set", "train-set"}
	// mayBeEmpty names the flags that hold a set of letters. That set is empty when a script starts a game.
	mayBeEmpty = []string{"wrong", "given"}
)

// checkFlag checks a flag that was given, on each of its uses if it is repeatable. It notes the files that are read.
func (a *app) checkFlag(flag *pflag.Flag) error {
	values := []string{flag.Value.String()}
	if repeatable, ok := flag.Value.(pflag.SliceValue); ok {
		values = repeatable.GetSlice()
	}
	name, limit, choices := "--"+flag.Name, flagBounds[flag.Name], flagChoices[flag.Name]
	for _, value := range values {
		switch {
		case value == "" && !slices.Contains(mayBeEmpty, flag.Name):
			// An unset shell variable must not select a default, such as the built-in list, in silence.
			return fmt.Errorf("%s is empty", name)
		case limit.allows != nil && !limit.allows(numberOf(value)):
			return fmt.Errorf("%s must be %s, not %s", name, limit.text, value)
		case choices != nil && !slices.Contains(choices, value):
			return fmt.Errorf("%s must be %s, not %q", name, report.Listed(choices, "or"), value)
		case slices.Contains(inputFlags, flag.Name):
			a.inputs = append(a.inputs, outfile.Input{Flag: name, Path: value})
		}
	}
	return nil
}

// numberOf reads a number or a duration, as pflag has written it.
func numberOf(value string) float64 {
	if duration, err := time.ParseDuration(value); err == nil {
		return duration.Seconds()
	}
	number, _ := strconv.ParseFloat(value, 64)
	return number
}

// checkStdin refuses a second reader of standard input. The flags' files count, and so do the command's own readers.
func (a *app) checkStdin(readers ...string) error {
	for _, input := range a.inputs {
		if input.Path == stdinPath && !slices.Contains(readers, input.Flag) {
			readers = append(readers, input.Flag)
		}
	}
	if len(readers) > 1 {
		return inputErrorf("%s and %s cannot both use standard input", readers[0], readers[1])
	}
	return nil
}
