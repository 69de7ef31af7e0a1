package service

import (
	"context"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Solver is what the service needs of an [ensemble.Solver].
type Solver interface {
	GuessContext(context.Context, game.Board, ensemble.Call) (game.Guess, error)
	Name() string
}

// Player is one strategy on one word list.
type Player struct {
	Solver Solver
	List   *words.List
	// With returns a player of another strategy that shares this one's tables.
	With func(strategy string) (Player, error)
}

// NewPlayer builds the solver that the options describe. They must name its list.
func NewPlayer(options ensemble.Options) (Player, error) {
	solver, err := ensemble.New(options)
	if err != nil {
		return Player{}, err
	}
	return playerOf(solver, options.List), nil
}

func playerOf(solver *ensemble.Solver, list *words.List) Player {
	with := func(strategy string) (Player, error) {
		sibling, err := solver.With(strategy)
		if err != nil {
			return Player{}, err
		}
		return playerOf(sibling, list), nil
	}
	return Player{solver, list, with}
}
