package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hangman/hangman/cmd/internal/external"
	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
	"github.com/hangman/hangman/simgames"
)

// contestant is a player in a match, and what its games have cost.
type contestant struct {
	report.Player
	guess      func(ctx context.Context, board game.Board, category string) (game.Guess, error)
	program    *external.Solver // nil for one of our strategies
	secretKind string           // what it was told about the secrets
	threads    int

	games int
	cpu   time.Duration
}

// strategyFunc is a strategy whose guesses [simgames.Play] can stop under way.
type strategyFunc func(context.Context, game.Board) (game.Guess, error)

func (f strategyFunc) Guess(board game.Board) (game.Guess, error) {
	return f(context.Background(), board)
}

func (f strategyFunc) GuessContext(ctx context.Context, board game.Board) (game.Guess, error) {
	return f(ctx, board)
}

func newContestant(solver *ensemble.Solver, secret ensemble.Secret, origin networkOrigin, threads int) *contestant {
	c := &contestant{
		Player: report.Player{Name: solver.Name()},
		guess: func(ctx context.Context, board game.Board, category string) (game.Guess, error) {
			return solver.GuessContext(ctx, board, ensemble.Call{Category: category, Brief: true})
		},
		secretKind: string(secret), threads: threads,
	}
	if usesNetwork(solver) {
		c.ForeignNetwork, c.NetworkSaw = origin.foreign, origin.seen
	}
	if c.Name == "em" {
		c.EMWeights = ngram.NewEM(solver.List()).Weights()
	}
	return c
}

// play is [simgames.Play]. Contestants take turns, so the process's CPU time meanwhile is this one's.
func (c *contestant) play(ctx context.Context, alphabet game.Alphabet, secrets []string, categories map[string]string, opts simgames.Options) ([]simgames.Outcome, error) {
	opts.Threads = c.threads
	before, beforeErr := cpuTime()
	outcomes, err := c.playByCategory(ctx, alphabet, secrets, categories, opts)
	after, afterErr := cpuTime()
	c.games += len(outcomes)
	c.cpu += after - before
	if err := cmp.Or(err, beforeErr, afterErr); err != nil {
		return outcomes, fmt.Errorf("%s: %w", c.Name, err)
	}
	return outcomes, nil
}

// playByCategory plays the secrets of each category together, so that a strategy is told the category and never
// the secret. Like [simgames.Play], it returns the outcomes of the first secrets, as many as finished in a row.
func (c *contestant) playByCategory(ctx context.Context, alphabet game.Alphabet, secrets []string, categories map[string]string, opts simgames.Options) (outcomes []simgames.Outcome, err error) {
	groups := map[string][]string{}
	for _, secret := range secrets {
		groups[categories[secret]] = append(groups[categories[secret]], secret)
	}
	played, progress := map[string]simgames.Outcome{}, opts.Progress
	opts.Progress = func(done int) { progress(len(played) + done) }
	for _, category := range slices.Sorted(maps.Keys(groups)) {
		told := strategyFunc(func(ctx context.Context, board game.Board) (game.Guess, error) { return c.guess(ctx, board, category) })
		var group []simgames.Outcome
		group, err = simgames.Play(ctx, told, alphabet, groups[category], opts)
		for i, outcome := range group {
			played[groups[category][i]] = outcome
		}
		if err != nil {
			break
		}
	}
	for _, secret := range secrets {
		outcome, finished := played[secret]
		if !finished {
			break
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes, err
}

// finish ends a --solver's program, whose CPU time is known only then.
func (c *contestant) finish() {
	if c.program != nil {
		c.cpu = c.program.Close()
	}
}

// cpuPerGame is in milliseconds.
func (c *contestant) cpuPerGame() float64 {
	return float64(c.cpu) / float64(time.Millisecond) / float64(c.games)
}
