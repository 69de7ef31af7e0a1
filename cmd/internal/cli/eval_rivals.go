package cli

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/cmd/internal/gamelog"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/simgames"
)

// rivalFinders returns the solver that names the rivals of each strategy's lost games: its own if it scores words.
// The other is for programs and the remaining strategies. If none plays, only a report is worth building one for.
func (o *evalOptions) rivalFinders(solvers []*ensemble.Solver, ngram wordSolver) (own map[string]wordSolver, other wordSolver) {
	own = map[string]wordSolver{}
	for _, solver := range slices.Backward(solvers) {
		if solver.ScoresWords() {
			own[solver.Name()] = wordSolverOf(solver)
			other = own[solver.Name()]
		}
	}
	if other == nil && o.results.report != "" {
		other = ngram
	}
	return own, other
}

// addRivals gives lost games their rivals. The entries are those of the outcomes, secret by secret.
func (m *match) addRivals(ctx context.Context, entries []gamelog.Entry, turns [][]simgames.Outcome, threads int) error {
	var group errgroup.Group
	group.SetLimit(threads)
	for i := range entries {
		entry, played := &entries[i], turns[i%len(turns)][i/len(turns)]
		finder, own := m.ownFinders[entry.Strategy]
		if !own {
			finder = m.otherFinder
		}
		if played.Won || finder == nil {
			continue
		}
		group.Go(func() error {
			solver, err := finder()
			if err != nil {
				return err
			}
			told := advise(solver, nil, entry.Category)
			// These games are over, so an interruption waits for their one more board.
			entry.Rivals, err = host.RivalsOf(context.WithoutCancel(ctx), told, played.Board, played.Secret)
			return err
		})
	}
	return group.Wait()
}
