package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// solverFlags choose a player and the rules.
type solverFlags struct {
	listFlags
	checkpoint    string
	strategy      string
	secret        string // "": the command's default
	prefer        string
	category      string
	lives         int
	showOffensive bool
	minConfidence float64
}

const secretUsage = "the `KIND` of secret: any, listed (in the word list), unlisted or tricky"

// register adds the flags of a command that plays one strategy.
func (f *solverFlags) register(cmd *cobra.Command) {
	f.registerRules(cmd)
	cmd.Flags().StringVar(&f.strategy, "strategy", "", "play by `NAME`: "+strategyNames()+" (default hybrid)")
	completeWith(cmd, "strategy", ensemble.Names())
	group(cmd, "Solver", "strategy")
}

// registerRules adds all the flags but --strategy.
func (f *solverFlags) registerRules(cmd *cobra.Command) {
	f.listFlags.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.checkpoint, "checkpoint", "", "play with the networks in `FILE`, made by train-lstm (default: shipped ones)")
	flags.StringVar(&f.secret, "secret", "", secretUsage+" (default any)")
	flags.IntVar(&f.lives, "lives", game.DefaultLives, "`N` misses lose the game")
	flags.Float64Var(&f.minConfidence, "min-confidence", ensemble.DefaultMinConfidence, "fallback plays a 2-gram only if it has this `SHARE`, from 0 to 1")
	flags.StringVar(&f.prefer, "prefer", "", "the words and phrases in `FILE` are likely, and the rest stay possible")
	flags.StringVar(&f.category, "category", "", "the secret is a kind of `TEXT`: any noun, or one that the command categories lists")
	flags.BoolVar(&f.showOffensive, "show-offensive", false, "show offensive words instead of masking them")
	completeWith(cmd, "secret", ensemble.SecretKinds())
	group(cmd, "Rules", "lives", "secret", "category")
	group(cmd, "Words", "prefer", "show-offensive")
	group(cmd, "Solver", "checkpoint", "min-confidence")
}

func strategyNames() string { return strings.Join(ensemble.Names(), ", ") }

// checkValues looks at the values of the flags, and reads no file.
func (f *solverFlags) checkValues() error {
	switch {
	case f.lives < 1 || f.lives > game.MaxLives:
		return inputErrorf("--lives must be from 1 to %d, not %d", game.MaxLives, f.lives)
	case !(f.minConfidence >= 0 && f.minConfidence <= 1): // refuses NaN too
		return inputErrorf("--min-confidence must be from 0 to 1, not %v", f.minConfidence)
	case f.secret != "" && !slices.Contains(ensemble.SecretKinds(), f.secret):
		return inputErrorf("--secret must be any, listed or unlisted, or else tricky, not %q", f.secret)
	case f.prefer == stdinPath && f.trainsOnStdin():
		return inputErrorf("--prefer and --train-set cannot both read standard input")
	case f.strategy != "":
		return checkStrategy(f.strategy)
	}
	return nil
}

// strategyOptions checks the flags, and reads the training words and the preferred ones.
func (f *solverFlags) strategyOptions(a *app) (ensemble.Options, error) {
	if err := f.checkValues(); err != nil {
		return ensemble.Options{}, err
	}
	list, err := f.loadList(a)
	if err != nil {
		return ensemble.Options{}, err
	}
	opts := f.optionsFor(a, list)
	opts.Strategy, opts.Checkpoint, opts.Category = f.strategy, f.checkpoint, f.category
	if f.prefer == "" {
		return opts, nil
	}
	if opts.Prefer, err = a.readList([]string{f.prefer}, f.readOptions(a, list)); err != nil {
		return ensemble.Options{}, inputErrorf("--prefer: %w", err)
	}
	return opts, nil
}

// optionsFor applies the flags that suit any list: not --checkpoint, --prefer or --category, which belong
// to one language.
func (f *solverFlags) optionsFor(a *app, list *words.List) ensemble.Options {
	return ensemble.Options{
		List:          list,
		Secret:        ensemble.Secret(f.secret),
		ShowOffensive: f.showOffensive,
		MinConfidence: &f.minConfidence,
		CacheDir:      cacheDir(),
		Warn:          a.warn,
	}
}

// checkStrategy catches a misspelt name before any list is read.
func checkStrategy(name string) error {
	if !slices.Contains(ensemble.Names(), name) {
		return inputErrorf("unknown strategy %q: choose from %s", name, strategyNames())
	}
	return nil
}
