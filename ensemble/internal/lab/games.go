package lab

import (
	"context"
	"sync"

	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// Observer plays games with one player, and takes a note of each decision.
type Observer[Note any] struct {
	Player player.Player
	Prior  *prior.Prior
	Note   func(player.Decision) Note // nil takes none

	turns sync.Map // of turn by position: games share their first boards, and those cost the most
}

type position struct {
	pattern string
	wrong   game.LetterSet
	lives   int
}

func positionOf(board game.Board) position {
	return position{board.Pattern(), board.Wrong(), board.LivesLeft()}
}

type turn[Note any] struct {
	letter game.Letter
	note   Note
}

// Play plays secrets on every core.
func (o *Observer[Note]) Play(secrets []string, lives int) ([]simgames.Outcome, error) {
	return simgames.Play(context.Background(), o, o.Prior.Language.List.Alphabet(), secrets, simgames.Options{Lives: lives})
}

// Guess implements [game.Strategy].
func (o *Observer[Note]) Guess(board game.Board) (game.Guess, error) {
	if known, found := o.turns.Load(positionOf(board)); found {
		return game.Guess{Letter: known.(turn[Note]).letter}, nil
	}
	d, err := o.Player.Decide(context.Background(), board, o.Prior)
	if err != nil {
		return game.Guess{}, err
	}
	t := turn[Note]{letter: d.Letter}
	if o.Note != nil {
		t.note = o.Note(d)
	}
	o.turns.Store(positionOf(board), t)
	return game.Guess{Letter: d.Letter}, nil
}

// Notes returns the note on each move of a game that the observer played.
func (o *Observer[Note]) Notes(played simgames.Outcome) (notes []Note) {
	for board := range played.Replay() {
		known, _ := o.turns.Load(positionOf(board))
		notes = append(notes, known.(turn[Note]).note)
	}
	return notes
}
