package main

import (
	"context"
	"sync"

	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// witness plays games, and notes what the network would see before each move.
type witness struct {
	player player.Player
	kind   propose.Kind
	traits odds.ListTraits
	turns  sync.Map // of turn by position: games share their first boards, and those are the dearest
}

type position struct {
	pattern string
	wrong   game.LetterSet
	lives   int
}

type turn struct {
	letter   game.Letter
	features odds.Features
	settled  bool // its chance of winning needs no estimate
}

func (w *witness) play(alphabet game.Alphabet, secret string, lives int) (moves []move, err error) {
	g, err := game.New(alphabet, secret, lives)
	if err != nil {
		return nil, err
	}
	for g.Board().Over() == nil {
		t, err := w.turn(g.Board())
		if err != nil {
			return nil, err
		}
		if !t.settled {
			moves = append(moves, move{features: t.features})
		}
		if _, err := g.Guess(t.letter); err != nil {
			return nil, err
		}
	}
	for i := range moves {
		moves[i].won = g.Won()
	}
	return moves, nil
}

func (w *witness) turn(board game.Board) (turn, error) {
	at := position{board.Pattern(), board.Wrong(), board.LivesLeft()}
	if known, found := w.turns.Load(at); found {
		return known.(turn), nil
	}
	d, err := w.player.Decide(context.Background(), board, propose.Prior{Kind: w.kind})
	if err != nil {
		return turn{}, err
	}
	situation := odds.Situation{Belief: d.Belief, Kind: w.kind, Move: d.Move, Rescored: d.Rescored, List: w.traits}
	t := turn{letter: d.Letter, features: situation.Features(w.player.Outlook)}
	_, t.settled = situation.Settled()
	w.turns.Store(at, t)
	return t, nil
}
