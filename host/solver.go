package host

import (
	"cmp"
	"context"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// Solver returns the move on a board, as an [ensemble.Solver] does.
type Solver interface {
	GuessContext(context.Context, game.Board, ensemble.Call) (game.Guess, error)
}

type solverFunc func(context.Context, game.Board, ensemble.Call) (game.Guess, error)

func (f solverFunc) GuessContext(ctx context.Context, board game.Board, call ensemble.Call) (game.Guess, error) {
	return f(ctx, board, call)
}

// Tell returns a solver that uses the same call, with its category and clue, for every board, as a person remembers
// what a game has told them. From the call that comes with a board it takes only Words, and Clue if that is set.
func Tell(solver Solver, told ensemble.Call) Solver {
	return solverFunc(func(ctx context.Context, board game.Board, own ensemble.Call) (game.Guess, error) {
		call := told
		call.Words, call.Clue = own.Words, cmp.Or(own.Clue, told.Clue)
		return solver.GuessContext(ctx, board, call)
	})
}

// WordSolver returns a solver that scores whole words, as [RivalsOf] needs. That is the given solver if it scores
// them, and otherwise the "ngram" strategy on the same list, which is loaded on first use.
func WordSolver(solver *ensemble.Solver) Solver {
	if solver.ScoresWords() {
		return solver
	}
	return solverFunc(func(ctx context.Context, board game.Board, call ensemble.Call) (game.Guess, error) {
		ngram, err := solver.With("ngram")
		if err != nil {
			return game.Guess{}, err
		}
		return ngram.GuessContext(ctx, board, call)
	})
}
