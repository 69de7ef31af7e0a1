package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/languages"
	"github.com/hangman/hangman/cmd/internal/service"
)

// serviceFlags set up the service behind the stream and the server. The solver's flags are its defaults.
type serviceFlags struct {
	solverFlags
	solvers int
}

func (f *serviceFlags) register(cmd *cobra.Command) {
	f.solverFlags.register(cmd)
	cmd.Flags().IntVar(&f.solvers, "keep-solvers", service.DefaultSolvers, "keep `N` other languages or strategies that requests ask for in memory")
	completeWith(cmd, "keep-solvers")
	group(cmd, "Solver", "keep-solvers")
}

// newService loads the default solver. Answers have top letters and words, or every letter if top is 0.
func (f *serviceFlags) newService(a *app, top int) (*service.Service, error) {
	if f.solvers < 1 {
		return nil, inputErrorf("--keep-solvers must be at least 1, not %d", f.solvers)
	}
	opts, err := f.strategyOptions(a)
	if err != nil {
		return nil, err
	}
	player, err := service.NewPlayer(opts)
	if err != nil {
		return nil, inputError(err)
	}
	load := func(_ context.Context, code, strategy string) (service.Player, error) {
		list, err := languages.Load(code)
		if err != nil {
			return service.Player{}, err
		}
		other := f.optionsFor(a, list)
		other.Strategy = strategy
		return service.NewPlayer(other)
	}
	return service.New(service.Config{
		Default:  player,
		Load:     load,
		Strategy: f.strategy,
		Secret:   opts.Secret,
		Lives:    f.lives,
		Top:      top,
		Workers:  a.threads,
		Solvers:  f.solvers,
		Version:  buildVersion(),
	}), nil
}
