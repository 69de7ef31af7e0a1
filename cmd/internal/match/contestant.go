package match

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hangman/hangman/cmd/internal/match/shell"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// contestant is a player in a match that is under way: one of our strategies, or another program.
type contestant struct {
	Player
	solver  *ensemble.Solver // nil for a program
	program *program         // nil for a strategy, and until play starts

	// games and cpu also count the games of an unfinished round.
	games int
	cpu   time.Duration
}

func (c *contestant) guess(ctx context.Context, board game.Board, told Told) (game.Guess, error) {
	if c.program != nil {
		return c.program.guess(ctx, board, told)
	}
	call := told.call()
	call.Brief = true
	return c.solver.GuessContext(ctx, board, call)
}

// takeTurn has a contestant play some secrets. Like [simgames.Play], it returns the outcomes in order, up to the first
// game that did not finish. Contestants play one at a time, so all the CPU time that the process uses meanwhile is
// counted as this contestant's.
func (m *Match) takeTurn(ctx context.Context, c *contestant, secrets []string, progress func(done int)) ([]simgames.Outcome, error) {
	opts := simgames.Options{Lives: m.opts.Lives, ShowEnds: m.opts.ShowEnds, Threads: m.opts.Threads, Progress: progress}
	if c.program != nil {
		opts.Threads = 1 // it answers one board at a time
	}
	// A solver caches only a few categories, so secrets of the same category are played together.
	grouped := slices.SortedStableFunc(slices.Values(secrets), func(a, b string) int {
		return cmp.Compare(m.told[a].Category, m.told[b].Category)
	})
	guess := func(ctx context.Context, i int, board game.Board) (game.Guess, error) {
		return c.guess(ctx, board, m.told[grouped[i]])
	}
	before, beforeErr := shell.OwnCPUTime()
	played, err := simgames.PlayEach(ctx, guess, m.train.Alphabet(), grouped, opts)
	after, afterErr := shell.OwnCPUTime()

	finished := map[string]int{} // each secret's index in played
	for i := range played {
		finished[grouped[i]] = i
	}
	var outcomes []simgames.Outcome
	for _, secret := range secrets {
		i, ok := finished[secret]
		if !ok {
			break
		}
		outcomes = append(outcomes, played[i])
	}
	c.games += len(outcomes)
	c.cpu += after - before
	if err := cmp.Or(err, beforeErr, afterErr); err != nil {
		return outcomes, fmt.Errorf("%s: %w", c.Name, err)
	}
	return outcomes, nil
}
