package cli

import (
	"context"
	"sync"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// wordSolver scores whole words, and so can name the rivals of a lost game. It is built on first use.
type wordSolver func() (*ensemble.Solver, error)

// wordSolverOf returns a solver itself if it scores words, and otherwise ngram on its list.
func wordSolverOf(solver *ensemble.Solver) wordSolver {
	return sync.OnceValues(func() (*ensemble.Solver, error) {
		if solver.ScoresWords() {
			return solver, nil
		}
		return solver.With("ngram")
	})
}

func (s wordSolver) GuessContext(ctx context.Context, board game.Board, call ensemble.Call) (game.Guess, error) {
	solver, err := s()
	if err != nil {
		return game.Guess{}, err
	}
	return solver.GuessContext(ctx, board, call)
}
