package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// solverFlags choose a player and the rules.
type solverFlags struct {
	listFlags
	solver ensemble.Options // without its lists
	prefer string
	lives  int
}

const secretUsage = "the `KIND` of secret: any, listed (in the word list), unlisted or tricky"

// register adds the flags of a command that plays one strategy.
func (f *solverFlags) register(cmd *cobra.Command) {
	f.registerRules(cmd)
	cmd.Flags().StringVar(&f.solver.Strategy, "strategy", "", "play the strategy `NAME`: "+strategyNames()+" (default hybrid)")
	completeWith(cmd, "strategy", ensemble.Names())
	group(cmd, "Solver", "strategy")
}

// registerRules adds all the flags but --strategy.
func (f *solverFlags) registerRules(cmd *cobra.Command) {
	f.listFlags.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.solver.Checkpoint, "checkpoint", "", "play with the networks that train-lstm saved in `FILE` (default: the built-in networks)")
	flags.StringVar((*string)(&f.solver.Secret), "secret", "", secretUsage+" (default any)")
	flags.IntVar(&f.lives, "lives", game.DefaultLives, "`N` misses lose the game")
	f.solver.MinConfidence = flags.Float64("min-confidence", ensemble.DefaultMinConfidence, "the strategy fallback asks its network unless a 2-gram has this `SHARE` of the counts, from 0 to 1")
	flags.StringVar(&f.prefer, "prefer", "", "the words and phrases in `FILE` are likely, and all others stay possible")
	flags.StringVar(&f.solver.Category, "category", "", "the game gives the category `TEXT`, such as \"Disney characters\"")
	flags.StringVar(&f.solver.Clue, "clue", "", "the game gives the clue `TEXT`, which describes the secret")
	flags.StringArrayVar(&f.solver.Earlier, "earlier", nil, "a `WORD` or phrase that was the secret of an earlier game; repeatable, oldest first")
	flags.BoolVar(&f.solver.ShowOffensive, "show-offensive", false, "show offensive words instead of masking them")
	group(cmd, "Rules", "lives", "secret", "category", "clue", "earlier")
	group(cmd, "Words", "prefer", "show-offensive")
	group(cmd, "Solver", "checkpoint", "min-confidence")
}

func strategyNames() string { return strings.Join(ensemble.Names(), ", ") }

// strategyOptions reads the training words and the preferred ones.
func (f *solverFlags) strategyOptions(a *app) (opts ensemble.Options, err error) {
	opts = f.solver
	opts.CacheDir, opts.Warn = cacheDir(), a.warn
	if opts.Strategy != "" {
		if err := checkStrategy(opts.Strategy); err != nil {
			return opts, err
		}
	}
	opts.List, err = f.loadList(a)
	if err != nil || f.prefer == "" {
		return opts, err
	}
	if opts.Prefer, err = a.readList([]string{f.prefer}, f.readOptions(a, opts.List)); err != nil {
		return opts, inputErrorf("--prefer: %w", err)
	}
	return opts, nil
}

// checkStrategy catches a misspelt name before any list is read.
func checkStrategy(name string) error {
	if !slices.Contains(ensemble.Names(), name) {
		return inputErrorf("unknown strategy %q: choose from %s", name, strategyNames())
	}
	return nil
}
