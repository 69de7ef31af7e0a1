package service

import (
	"context"
	"errors"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/host"
)

// gameFields describe a game so far, on a secret that the service is told.
type gameFields struct {
	answer.Rules
	Guessed string   `json:"guessed"` // letters, in order
	Moves   []string `json:"moves"`   // letters and whole words, in order, after Guessed
}

// replay starts a game and makes the moves, each of which must count.
func (f gameFields) replay(ctx context.Context, c *call, secret string) (*host.Game, error) {
	g, moves, err := c.referee(ctx, secret, f.Rules, append(strings.Split(f.Guessed, ""), f.Moves...), (*host.Game).Play)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		if !move.Outcome.Counts() {
			return nil, fieldError{"moves", errors.New(move.Message)}
		}
	}
	return g, nil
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
