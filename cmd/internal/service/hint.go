package service

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
)

const noteSeparator = "; "

type hintRequest struct {
	settings
	boardFields
}

type hintResult struct {
	ID json.RawMessage `json:"id,omitempty"`
	answer.Answer
}

// hint answers a line of the stream, or POST /api/hint.
func hint(ctx context.Context, c *call, request hintRequest) (hintResult, error) {
	var notes []string
	var board game.Board
	err := c.read(ctx, func() (err error) {
		notes = request.advice(c.solver.List())
		board, err = request.read(c.solver.List(), c.lives)
		return err
	})
	withNotes := func(err error) error { return notedError{strings.Join(notes, noteSeparator), err} }
	if err != nil {
		return hintResult{}, withNotes(err)
	}
	move, err := c.answer(ctx, board)
	if err != nil {
		return hintResult{}, withNotes(err)
	}
	if move.Note != "" {
		notes = append(notes, move.Note)
	}
	move.Note = strings.Join(notes, noteSeparator)
	return hintResult{c.id, move}, nil
}
