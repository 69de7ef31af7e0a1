package service

import (
	"cmp"
	"context"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/setter"
	"github.com/hangman/hangman/game"
)

// gameFields describe a game so far, on a secret that the service is told.
type gameFields struct {
	answer.Rules
	Ends    bool     `json:"ends"`    // each word's first and last letter is shown for free
	Guessed string   `json:"guessed"` // letters, in order
	Moves   []string `json:"moves"`   // letters and whole words, in order, after Guessed
}

// replay starts a game and makes the moves.
func (f gameFields) replay(t *table, secret string) (*setter.Game, error) {
	start, err := game.New(t.alphabet(), secret, t.lives)
	if err != nil {
		return nil, err
	}
	if f.Ends {
		start.GiveEnds()
	}
	if err := start.GiveLetters(f.Given); err != nil {
		return nil, inField("given", err)
	}
	if err := start.Exclude(f.Exclude...); err != nil {
		return nil, inField("exclude", err)
	}
	for _, word := range f.WrongWords {
		if _, err := start.GuessWord(word); err != nil {
			return nil, inField("wrong_words", err)
		}
	}
	g := setter.NewGame(start)
	if err := playAll(g, "guessed", strings.Split(f.Guessed, "")); err != nil {
		return nil, err
	}
	return g, playAll(g, "moves", f.Moves)
}

func playAll(g *setter.Game, field string, moves []string) error {
	for _, move := range moves {
		if _, err := g.Play(move); err != nil {
			return fieldError{field, err} // the page shows the message to a player as it is
		}
	}
	return nil
}

// watchRequest gives the secret in "word". Without that, "secret" holds the secret itself, not its kind.
type watchRequest struct {
	pageSettings
	gameFields
	Word string `json:"word"`
}

func (r watchRequest) chosen() (settings, error) {
	if r.Word == "" {
		r.Secret = ""
	}
	return r.pageSettings.chosen()
}

// watch gives one step of the solver's game: the board after the moves so far, and the next move.
func watch(ctx context.Context, t *table, request watchRequest) (view, error) {
	g, err := request.replay(t, cmp.Or(request.Word, request.Secret))
	if err != nil {
		return view{}, err
	}
	v, err := t.viewWithMove(ctx, g.Board())
	v.Secret = g.Secret()
	return v, err
}
