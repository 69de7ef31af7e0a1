package lab

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// Observer plays games with one player, and takes a note of each decision.
type Observer[Note any] struct {
	Player   player.Player
	Kind     propose.Kind
	Alphabet game.Alphabet
	Note     func(player.Decision) Note // nil takes none

	turns sync.Map // of turn by position: games share their first boards, and those are the dearest
}

// Game is the notes on one game's moves, and how it ended.
type Game[Note any] struct {
	Notes []Note
	Won   bool
}

type position struct {
	pattern string
	wrong   game.LetterSet
	lives   int
}

type turn[Note any] struct {
	letter game.Letter
	note   Note
}

// PlayAll plays secrets on every core, each with the lives that its index gets.
func (o *Observer[Note]) PlayAll(secrets []string, lives func(i int) int) ([]Game[Note], error) {
	games := make([]Game[Note], len(secrets))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, secret := range secrets {
		group.Go(func() (err error) {
			games[i], err = o.Play(secret, lives(i))
			return err
		})
	}
	return games, group.Wait()
}

// UsualLives gives every game the default number.
func UsualLives(int) int { return game.DefaultLives }

// Play plays one secret.
func (o *Observer[Note]) Play(secret string, lives int) (played Game[Note], err error) {
	g, err := game.New(o.Alphabet, secret, lives)
	if err != nil {
		return played, err
	}
	for g.Board().Over() == nil {
		t, err := o.turn(g.Board())
		if err != nil {
			return played, err
		}
		played.Notes = append(played.Notes, t.note)
		if _, err := g.Guess(t.letter); err != nil {
			return played, err
		}
	}
	played.Won = g.Won()
	return played, nil
}

func (o *Observer[Note]) turn(board game.Board) (turn[Note], error) {
	at := position{board.Pattern(), board.Wrong(), board.LivesLeft()}
	if known, found := o.turns.Load(at); found {
		return known.(turn[Note]), nil
	}
	d, err := o.Player.Decide(context.Background(), board, propose.Prior{Kind: o.Kind})
	t := turn[Note]{letter: d.Letter}
	if err == nil && o.Note != nil {
		t.note = o.Note(d)
	}
	o.turns.Store(at, t)
	return t, err
}
