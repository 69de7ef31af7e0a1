package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/ensemble"
)

const (
	// simulatedStrategy knows no whole words. One that does finds a listed secret in a few moves, and so
	// leaves few of the boards that decide a game on an unseen word.
	simulatedStrategy = "weighted"
	// defaultExplore varies the boards of a word that comes again, and still leaves most games sensible.
	defaultExplore = 0.1
)

type simulateOptions struct {
	solverFlags
	simulation match.Simulation
}

func newSimulateCommand(a *app) *cobra.Command {
	var opts simulateOptions
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Write training boards for a solver of your own",
		Long: `Play games on words of the list, and print each board as a JSON line with its secret.
The words that eval holds out are never drawn, so eval --solver stays a fair test.`,
		Example: `  hangman simulate --games 100000 >boards.jsonl
  hangman simulate --train-set train.txt --games 5000 --strategy ngram --explore 0`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return opts.run(cmd.Context(), a) },
	}
	opts.register(cmd)
	flags := cmd.Flags()
	flags.IntVar(&opts.simulation.Games, "games", match.DefaultGames, "play `N` games; a word comes again only after all the others")
	flags.Float64Var(&opts.simulation.Explore, "explore", defaultExplore, "make this `SHARE` of the moves at random, from 0 to 1")
	flags.BoolVar(&opts.simulation.ShowEnds, "show-ends", false, showEndsUsage)
	flags.Lookup("strategy").Usage = "play the strategy `NAME`: " + strategyNames() + " (default " + simulatedStrategy + ")"
	flags.Lookup("show-offensive").Hidden = true // no such word is drawn, so there is none to show
	group(cmd, "Rules", "show-ends")
	group(cmd, "Solver", "explore")
	return cmd
}

func (o *simulateOptions) run(ctx context.Context, a *app) error {
	if o.solver.Secret == ensemble.SecretUnlisted {
		return inputErrorf("--secret unlisted rules out every secret here, since simulate draws them from the list")
	}
	o.solver.Strategy = cmp.Or(o.solver.Strategy, simulatedStrategy)
	opts, err := o.strategyOptions(a)
	if err != nil {
		return err
	}
	s := &o.simulation
	s.Lives, s.Seed, s.Threads = o.lives, a.seed, a.threads
	if err := s.Load(opts); err != nil {
		return inputError(err)
	}
	// Ctrl-C stops between lines, so that the output can be used as it is.
	ctx, stop := interruptible(ctx)
	defer stop()
	return s.Play(ctx, func(boards []match.TrainingBoard) error { return writeJSON(a.out, boards...) })
}
