package service

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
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
func hint(ctx context.Context, t *table, request hintRequest) (hintResult, error) {
	notes := request.advice(t.player.List)
	withNotes := func(err error) error { return notedError{strings.Join(notes, noteSeparator), err} }
	board, err := request.read(t.player.List, t.lives)
	if err != nil {
		return hintResult{}, withNotes(err)
	}
	move, err := t.answer(ctx, board)
	if err != nil {
		return hintResult{}, withNotes(err)
	}
	if move.Note != "" {
		notes = append(notes, move.Note)
	}
	move.Note = strings.Join(notes, noteSeparator)
	return hintResult{t.id, move}, nil
}
