package host

import (
	"context"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// told is a solver that is told the same things on every board.
type told struct {
	solver Source
	call   ensemble.Call
}

// Tell returns a solver that knows what a call says on every board, as a person knows what a game has told them.
// It leaves out a category that the solver does not understand, such as one that only a list's file has.
func Tell(solver Source, call ensemble.Call) Solver {
	if _, err := solver.Category(call.Category); err != nil {
		call.Category = ""
	}
	return told{solver, call}
}

func (t told) GuessContext(ctx context.Context, board game.Board, own ensemble.Call) (game.Guess, error) {
	t.call.Words = own.Words
	return t.solver.GuessContext(ctx, board, t.call)
}
