package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/parallel"
	"github.com/hangman/hangman/simgames"
)

const (
	// simulatedStrategy knows no whole words. One that does finds a listed secret in a few moves, and so
	// leaves few of the boards that decide a game on an unseen word.
	simulatedStrategy = "weighted"
	// defaultExplore varies the boards of a word that comes again, and still leaves most games sensible.
	defaultExplore = 0.1
	// simulatedBatch is the games that are played between writes.
	simulatedBatch = 256
)

type simulateOptions struct {
	solverFlags
	games    int
	explore  float64
	showEnds bool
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
		ValidArgsFunction: cobra.NoFileCompletions,
		Args:              noArguments,
		RunE:              func(cmd *cobra.Command, _ []string) error { return opts.run(cmd.Context(), a) },
	}
	opts.register(cmd)
	flags := cmd.Flags()
	flags.IntVar(&opts.games, "games", defaultGames, "play `N` games; a word comes again only after all the others")
	flags.Float64Var(&opts.explore, "explore", defaultExplore, "make this `SHARE` of the moves at random, from 0 to 1")
	flags.BoolVar(&opts.showEnds, "show-ends", false, showEndsUsage)
	flags.Lookup("strategy").Usage = "play by `NAME`: " + strategyNames() + " (default " + simulatedStrategy + ")"
	flags.Lookup("show-offensive").Hidden = true // no such word is drawn, so there is none to show
	group(cmd, "Rules", "show-ends")
	group(cmd, "Solver", "explore")
	completeWith(cmd, "games")
	completeWith(cmd, "explore")
	return cmd
}

func (o *simulateOptions) run(ctx context.Context, a *app) error {
	solver, secrets, err := o.prepare(a)
	if err != nil {
		return err
	}
	// Ctrl-C stops between lines, so that the output can be used as it is.
	ctx, stop := interruptible(ctx)
	defer stop()
	for first := 0; first < o.games; first += simulatedBatch {
		outcomes := make([]simgames.Outcome, min(simulatedBatch, o.games-first))
		failures := make([]error, len(outcomes))
		parallel.For(len(outcomes), a.threads, func(i int) {
			number := first + i
			random := rand.New(rand.NewPCG(a.seed, uint64(number))) // each game's own, so that threads change nothing
			outcomes[i], failures[i] = o.play(ctx, solver, secrets[number%len(secrets)], random)
		})
		err := cmp.Or(failures...)
		if errors.Is(err, context.Canceled) {
			return fmt.Errorf("interrupted after %d of %d games", first, o.games)
		}
		if err != nil {
			return err
		}
		if err := o.writeBoards(a.out, first, outcomes); err != nil {
			return err
		}
	}
	return nil
}

// prepare returns the player, and the secrets in the order that they are played.
func (o *simulateOptions) prepare(a *app) (*ensemble.Solver, []string, error) {
	switch {
	case o.games < 1:
		return nil, nil, inputErrorf("--games must be at least 1, not %d", o.games)
	case !(o.explore >= 0 && o.explore <= 1): // refuses NaN too
		return nil, nil, inputErrorf("--explore must be from 0 to 1, not %v", o.explore)
	case o.secret == string(ensemble.SecretUnlisted):
		return nil, nil, inputErrorf("--secret unlisted rules out every secret here, since simulate draws them from the list")
	}
	o.strategy = cmp.Or(o.strategy, simulatedStrategy)
	opts, err := o.strategyOptions(a)
	if err != nil {
		return nil, nil, err
	}
	train, _ := opts.List.Split()
	secrets := drawable(train, a.seed)
	if len(secrets) == 0 {
		return nil, nil, inputErrorf("the list has too few words (%d): all of them are among those that eval holds out", opts.List.Len())
	}
	opts.HoldOut, opts.Words = true, 1
	solver, err := ensemble.New(opts)
	return solver, secrets, inputError(err)
}

// play has the solver play one game, but for a share of random moves.
func (o *simulateOptions) play(ctx context.Context, solver *ensemble.Solver, secret string, random *rand.Rand) (simgames.Outcome, error) {
	explorer := strategyFunc(func(ctx context.Context, board game.Board) (game.Guess, error) {
		if random.Float64() >= o.explore {
			return solver.GuessContext(ctx, board, ensemble.Call{})
		}
		open := slices.Collect(board.Open().Letters())
		return game.Guess{Letter: open[random.IntN(len(open))]}, nil
	})
	outcomes, err := simgames.Play(ctx, explorer, solver.Alphabet(), []string{secret}, simgames.Options{Lives: o.lives, ShowEnds: o.showEnds})
	if err != nil {
		return simgames.Outcome{}, err
	}
	return outcomes[0], nil
}
