package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
)

// call is what one request is played with: its solver, and its settings with the defaults filled in.
type call struct {
	service  *Service
	choice   choice
	alphabet game.Alphabet
	solver   *resident // nil on a route that needs none
	size     int       // of the request, in bytes
	id       json.RawMessage
	lives    int
	top      int
	options  ensemble.Call
	notes    []game.Note // on how the request was read
}

// begin checks a request's settings. It loads nothing.
func (s *Service) begin(chosen Settings, size int) (*call, error) {
	if err := chosen.check(); err != nil {
		return nil, err
	}
	c := &call{service: s, size: size, lives: *cmp.Or(chosen.Lives, &s.config.Lives), top: *cmp.Or(chosen.Top, &s.config.Top)}
	c.options = chosen.Call
	c.options.Secret = cmp.Or(chosen.Secret, s.config.Secret)
	c.options.Category = strings.TrimSpace(chosen.Category)
	c.options.Words = c.top
	if isID(chosen.ID) {
		c.id = chosen.ID
	}
	lang, err := chosen.language(s.config.Default.List().Language())
	if err != nil {
		return nil, err
	}
	keys, err := chosen.alphabet(lang, s.config.Default.List())
	c.alphabet, c.choice = keys.FoldingAs(languages.Find(lang).Alphabet), choice{lang, keys.String(), cmp.Or(chosen.Strategy, s.config.Strategy)}
	return c, err
}

// read runs a step that reads the request's text, in its client's turn.
func (c *call) read(ctx context.Context, step func() error) (err error) {
	busy := c.service.readers.do(ctx, c.size, func() { err = step() })
	return cmp.Or(busy, err)
}

// GuessContext asks the solver with the request's settings. Of its own call, only the number of words counts.
func (c *call) GuessContext(ctx context.Context, board game.Board, own ensemble.Call) (game.Guess, error) {
	options := c.options
	options.Words = cmp.Or(own.Words, options.Words)
	return c.solver.GuessContext(ctx, board, options)
}

// queued is a solver whose guesses wait their turn. Only a guess holds a worker, so a slow client holds none.
type queued struct {
	Solver
	workers *queue
}

func (q queued) GuessContext(ctx context.Context, board game.Board, call ensemble.Call) (guess game.Guess, err error) {
	if guess, ok := q.Recall(board, call); ok {
		return guess, nil
	}
	weight := strings.Count(board.Pattern(), "_")
	busy := q.workers.do(ctx, weight, func() { guess, err = q.Solver.GuessContext(ctx, board, call) })
	switch {
	case busy != nil:
		return game.Guess{}, busy
	case errors.Is(err, game.ErrNothingFits):
		return game.Guess{}, blame("exclude", err)
	case errors.Is(err, ensemble.ErrCategory):
		return game.Guess{}, blame("category", err)
	case err != nil && ctx.Err() != nil:
		return game.Guess{}, errBusy
	case err != nil:
		return game.Guess{}, statusError{StatusFailed, err}
	}
	return guess, nil
}

// answer explains the solver's move. A finished board is an error, as [game.Board.Over] gives it.
func (c *call) answer(ctx context.Context, board game.Board) (answer.Answer, error) {
	if err := board.Over(); err != nil {
		return answer.Answer{Board: answer.BoardOf(board)}, err
	}
	guess, err := c.GuessContext(ctx, board, ensemble.Call{})
	if err != nil {
		return answer.Answer{}, err
	}
	move := answer.New(board, guess.WithNotes(c.notes), c.top)
	move.ID = c.id
	return move, nil
}
