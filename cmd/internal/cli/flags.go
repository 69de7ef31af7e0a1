package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// hyphenate makes --train_set the same flag as --train-set.
func hyphenate(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(strings.ReplaceAll(name, "_", "-"))
}

// solverFlags choose a player and the rules.
type solverFlags struct {
	listFlags
	checkpoint    string
	strategy      string
	secret        string // "": the command's default
	lives         int
	minConfidence float64
}

const secretUsage = "the `KIND` of secret: listed (in the word list), unlisted or any"

// register adds the flags of a command that plays one strategy.
func (f *solverFlags) register(cmd *cobra.Command) {
	f.registerRules(cmd)
	cmd.Flags().StringVar(&f.strategy, "strategy", "", "play by `NAME`: "+strategyNames()+" (default hybrid)")
	completeWith(cmd, "strategy", ensemble.Names()...)
}

// registerRules adds all the flags but --strategy.
func (f *solverFlags) registerRules(cmd *cobra.Command) {
	f.listFlags.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.checkpoint, "checkpoint", "", "play with the networks in `FILE`, made by train-lstm (default: shipped ones)")
	flags.StringVar(&f.secret, "secret", "", secretUsage+" (default any)")
	flags.IntVar(&f.lives, "lives", game.DefaultLives, "`N` misses lose the game")
	flags.Float64Var(&f.minConfidence, "min-confidence", ensemble.DefaultMinConfidence, "fallback plays a 2-gram only if it has this `SHARE`, from 0 to 1")
	completeWith(cmd, "secret", secretKinds()...)
	completeWith(cmd, "lives")
	completeWith(cmd, "min-confidence")
}

func strategyNames() string { return strings.Join(ensemble.Names(), ", ") }

func secretKinds() []string {
	return []string{string(ensemble.SecretAny), string(ensemble.SecretListed), string(ensemble.SecretUnlisted)}
}

// options checks the flags, all but --strategy, and reads the training words.
func (f *solverFlags) options(a *app) (ensemble.Options, error) {
	var err error
	switch {
	case f.lives < 1 || f.lives > game.MaxLetters:
		err = fmt.Errorf("--lives must be from 1 to %d, not %d", game.MaxLetters, f.lives)
	case !(f.minConfidence >= 0 && f.minConfidence <= 1): // refuses NaN too
		err = fmt.Errorf("--min-confidence must be from 0 to 1, not %v", f.minConfidence)
	case f.secret != "" && !slices.Contains(secretKinds(), f.secret):
		err = fmt.Errorf("--secret must be any, listed or unlisted, not %q", f.secret)
	}
	if err != nil {
		return ensemble.Options{}, inputError(err)
	}
	list, err := f.loadList(a)
	return ensemble.Options{
		List:          list,
		Checkpoint:    f.checkpoint,
		Secret:        ensemble.Secret(f.secret),
		MinConfidence: &f.minConfidence,
		CacheDir:      cacheDir(),
		Warn:          a.warn,
	}, err
}

// load builds the solver that the flags describe. Its guesses carry up to topWords likeliest words.
func (f *solverFlags) load(a *app, topWords int) (*ensemble.Solver, error) {
	if f.strategy != "" {
		if err := checkStrategy(f.strategy); err != nil {
			return nil, err
		}
	}
	opts, err := f.options(a)
	if err != nil {
		return nil, err
	}
	opts.Strategy, opts.Words = f.strategy, topWords
	solver, err := ensemble.New(opts)
	return solver, inputError(err)
}

// checkStrategy catches a misspelt name before any list is read.
func checkStrategy(name string) error {
	if !slices.Contains(ensemble.Names(), name) {
		return inputErrorf("unknown strategy %q: choose from %s", name, strategyNames())
	}
	return nil
}

// cacheDir returns the folder for compiled tables, or "" for none.
func cacheDir() string {
	switch dir := os.Getenv("HANGMAN_CACHE_DIR"); dir {
	case "off":
		return ""
	case "":
		base, err := os.UserCacheDir()
		if err != nil {
			return ""
		}
		return filepath.Join(base, "hangman")
	default:
		return dir
	}
}

// noArguments is [cobra.NoArgs] without calling a stray file name an unknown command.
func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes only flags, and %q is not one", cmd.Name(), args[0])
	}
	return nil
}
