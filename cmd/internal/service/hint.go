package service

import (
	"context"
	"encoding/json"
	"regexp"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
)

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
	if spacedOut.MatchString(request.Pattern) && request.Board == "" {
		request.Pattern, request.Board = "", request.Pattern
		c.notes = append(c.notes, `every cell of "pattern" stands alone, so it is read as "board" is: only a wider gap or a / parts words`)
	}
	var board game.Board
	err := c.read(ctx, func() (err error) {
		c.notes = append(c.notes, request.advice(c.solver.List())...)
		board, err = request.read(c.solver.List(), c.lives)
		return err
	})
	if err != nil {
		return hintResult{}, notedError{answer.JoinNotes(c.notes), err}
	}
	move, err := c.answer(ctx, board)
	if err != nil {
		return hintResult{}, notedError{answer.JoinNotes(c.notes), err}
	}
	move.AddNotes(c.notes)
	return hintResult{c.id, move}, nil
}

// spacedOut matches "_ p p _ e ", which far more programs send than a phrase of one-letter words.
var spacedOut = regexp.MustCompile(`^ *(\S +)+_( +\S)* *$|^ *_( +\S)+ *$`)
