package cli

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/folders"
)

// maxSolvers is more than there are pairs of a language and a strategy.
const maxSolvers = 100

// The memory that docs/api.md promises, in bytes. TestServeStaysWithinItsMemory measures it.
const (
	solverMemory = 200 << 20 // a built-in language's tables and remembered guesses, with room for garbage
	workerMemory = 20 << 20  // a guess under way
	imageMemory  = 60 << 20  // the part of the total that the program's own file takes
)

// memoryBound is the most that a service on built-in lists takes. Beside the solvers that it keeps, it has
// the default one, and one that is being loaded or dropped.
func memoryBound(solvers, workers int) int64 {
	return int64(solvers+2)*solverMemory + int64(workers)*workerMemory
}

// serviceFlags set up the service behind the stream and the server. The solver's flags are its defaults.
type serviceFlags struct {
	solverFlags
	solvers int
}

func (f *serviceFlags) register(cmd *cobra.Command) {
	f.solverFlags.register(cmd)
	cmd.Flags().IntVar(&f.solvers, "keep-solvers", service.DefaultSolvers, "keep up to `N` solvers in memory for requests that name another language or strategy")
	group(cmd, "Solver", "keep-solvers")
}

// newService loads the default solver. Answers have top letters and words, or every letter if top is 0.
func (f *serviceFlags) newService(a *app, top int) (*service.Service, error) {
	opts, err := f.strategyOptions(a)
	if err != nil {
		return nil, err
	}
	// Without a limit the collector lets the heap double. A user's list can be of any size, so it gets none.
	if opts.List.Language() != "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryBound(f.solvers, a.threads) - imageMemory)
	}
	solver, err := ensemble.New(opts)
	if err != nil {
		return nil, inputError(err)
	}
	load := func(_ context.Context, code string, alphabet game.Alphabet, strategy string) (service.Solver, error) {
		list, err := folders.Load(code)
		if err != nil {
			return nil, err
		}
		if list, err = language.InAlphabet(list, alphabet); err != nil {
			return nil, err
		}
		other := opts
		other.List, other.Strategy = list, strategy
		// These settings belong to the default solver's language.
		other.Checkpoint, other.Prefer = "", nil
		other.Category, other.Clue, other.Earlier = "", "", nil
		return ensemble.New(other)
	}
	return service.New(service.Config{
		Default:  solver,
		Load:     load,
		Strategy: opts.Strategy,
		Secret:   opts.Secret,
		Lives:    f.lives,
		Top:      top,
		Prefer:   opts.Prefer,
		Category: opts.Category,
		Workers:  a.threads,
		Solvers:  f.solvers,
		Version:  buildVersion(),
	}), nil
}
