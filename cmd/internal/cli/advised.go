package cli

import (
	"context"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// advised is a solver that is told the same things on every board.
type advised struct {
	solver *ensemble.Solver
	call   ensemble.Call
}

// advise leaves out a category that the solver does not understand, such as one that only a list's file has.
func advise(solver *ensemble.Solver, prefer *words.List, category string) advised {
	call := ensemble.Call{Prefer: prefer}
	if _, err := solver.Category(category); err == nil {
		call.Category = category
	}
	return advised{solver, call}
}

func (s advised) GuessContext(ctx context.Context, board game.Board, own ensemble.Call) (game.Guess, error) {
	s.call.Words = own.Words
	return s.solver.GuessContext(ctx, board, s.call)
}
