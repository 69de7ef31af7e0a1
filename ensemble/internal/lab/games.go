package lab

import (
	"context"
	"sync"

	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// Move holds the numbers that were noted about one decision, and whether its game was won.
type Move struct {
	Note []float64
	Won  bool
}

// NoNote is the note function for a [Play] that needs only the outcomes.
func NoNote(player.Decision) []float64 { return nil }

type position struct {
	pattern string
	wrong   game.LetterSet
}

type turn struct {
	letter game.Letter
	note   []float64
}

// Play plays secrets on every core, and calls note on the decision for each board. It returns the outcomes, and the
// moves whose note is not nil.
func Play(p player.Player, known *prior.Prior, secrets []string, lives int, note func(player.Decision) []float64) ([]simgames.Outcome, []Move) {
	var turns sync.Map // position to turn: many games start with the same boards, which take longest
	turnAt := func(board game.Board) turn {
		at := position{board.Pattern(), board.Wrong()}
		taken, found := turns.Load(at)
		if !found {
			d := Must(p.Decide(context.Background(), board, known))
			taken, _ = turns.LoadOrStore(at, turn{d.Letter, note(d)})
		}
		return taken.(turn)
	}
	guess := func(_ context.Context, _ int, board game.Board) (game.Guess, error) {
		return game.Guess{Letter: turnAt(board).letter}, nil
	}
	games := Must(simgames.PlayEach(context.Background(), guess, known.Language.List.Alphabet(), secrets, simgames.Options{Lives: lives}))
	var moves []Move
	for _, g := range games {
		for board := range g.Replay() {
			if noted := turnAt(board).note; noted != nil {
				moves = append(moves, Move{noted, g.Won})
			}
		}
	}
	return games, moves
}
