package service

import (
	"context"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/host"
)

// gameFields describe a game so far, on a secret that the service is told.
type gameFields struct {
	answer.Rules
	Guessed string   `json:"guessed"` // letters, in order
	Moves   []string `json:"moves"`   // letters and whole words, in order, after Guessed
}

// replay deals a game and makes the moves.
func (f gameFields) replay(ctx context.Context, c *call, secret string) (g *host.Game, err error) {
	err = c.read(ctx, func() error {
		dealer, err := host.NewDealer(c.alphabet(), c.lives, game.Rules(f.Rules))
		if err != nil {
			return err
		}
		start, err := dealer.Deal(secret)
		if err != nil {
			return err
		}
		g = host.NewGame(start)
		if err := playAll(g, "guessed", strings.Split(f.Guessed, "")); err != nil {
			return err
		}
		return playAll(g, "moves", f.Moves)
	})
	return g, err
}

func playAll(g *host.Game, field string, moves []string) error {
	for _, move := range moves {
		if _, err := g.Play(move); err != nil {
			return fieldError{field, err} // the page shows the message to a player as it is
		}
	}
	return nil
}

type watchRequest struct {
	pageSettings
	gameFields
	Word string `json:"word"`
}

// watch gives one step of the solver's game: the board after the moves so far, and the next move.
func watch(ctx context.Context, c *call, request watchRequest) (view, error) {
	g, err := request.replay(ctx, c, request.Word)
	if err != nil {
		return view{}, err
	}
	v, err := c.viewWithMove(ctx, g.Board())
	v.Secret = g.Secret()
	return v, err
}
