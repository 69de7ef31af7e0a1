package simgames

import (
	"iter"

	"github.com/hangman/hangman/game"
)

// Outcome is the record of one game.
type Outcome struct {
	Secret string // as it was played: see [game.Game.Secret]
	Won    bool
	Board  game.Board // the final board
	Moves  []Move
	// Assumes is what the strategy's first chance of winning assumed: see [game.Guess].
	Assumes string

	start game.Game // before the first move
}

// Misses counts the moves that cost a life.
func (o Outcome) Misses() int {
	misses := 0
	for _, move := range o.Moves {
		if !move.Hit {
			misses++
		}
	}
	return misses
}

// Replay yields each move of a game that [Play] played, with the board before it.
func (o Outcome) Replay() iter.Seq2[game.Board, Move] {
	return func(yield func(game.Board, Move) bool) {
		g := o.start
		for _, move := range o.Moves {
			before := g.Board()
			if _, err := g.Guess(move.Letter); err != nil {
				return // Play did not make this outcome
			}
			if !yield(before, move) {
				return
			}
		}
	}
}

// Move is one guess of a game and what came of it. Its JSON is a move in the log of hangman eval.
type Move struct {
	Letter game.Letter `json:"-"`
	Text   string      `json:"letter"` // the letter as a person reads it
	Hit    bool        `json:"hit"`
	Stage  string      `json:"stage"`
	// Chance is the strategy's probability of a hit, and WinChance its estimate, before the move, of winning.
	// Each is nil if the strategy gave none.
	Chance    *float64 `json:"chance,omitempty"`
	WinChance *float64 `json:"win_chance,omitempty"`
	Pattern   string   `json:"pattern"` // the board before the move
}

// newMove records a guess before it is played.
func newMove(board game.Board, guess game.Guess) Move {
	move := Move{Letter: guess.Letter, Stage: guess.Stage, Chance: guess.ChanceOf(guess.Letter), Pattern: board.Pattern()}
	if len(guess.Words) > 0 {
		move.WinChance = new(guess.WinChance)
	}
	return move
}
