package cli

import (
	"cmp"
	"context"
	"fmt"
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
	strategy   game.Strategy
	secretKind string // what it was told about the secrets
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

func newContestant(solver *ensemble.Solver, secret ensemble.Secret, threads int) *contestant {
	c := &contestant{
		Player:   report.Player{Name: solver.Name()},
		strategy: strategyFunc(cancellable(solver)), secretKind: string(secret), threads: threads,
	}
	if c.Name == "em" {
		c.EMWeights = ngram.NewEM(solver.List()).Weights()
	}
	return c
}

// play is [simgames.Play]. Contestants take turns, so the process's CPU time meanwhile is this one's.
func (c *contestant) play(ctx context.Context, alphabet game.Alphabet, secrets []string, opts simgames.Options) ([]simgames.Outcome, error) {
	opts.Threads = c.threads
	before, beforeErr := cpuTime()
	outcomes, err := simgames.Play(ctx, c.strategy, alphabet, secrets, opts)
	after, afterErr := cpuTime()
	c.games += len(outcomes)
	c.cpu += after - before
	if err := cmp.Or(err, beforeErr, afterErr); err != nil {
		return outcomes, fmt.Errorf("%s: %w", c.Name, err)
	}
	return outcomes, nil
}

// finish ends a --solver's program, whose CPU time is known only then.
func (c *contestant) finish() {
	if program, ok := c.strategy.(*external.Solver); ok {
		c.cpu = program.Close()
	}
}

// cpuPerGame is in milliseconds.
func (c *contestant) cpuPerGame() float64 {
	return float64(c.cpu) / float64(time.Millisecond) / float64(c.games)
}
