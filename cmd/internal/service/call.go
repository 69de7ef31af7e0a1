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
)

// call is the state of one request: its solver, and its settings with the defaults filled in.
type call struct {
	service *Service
	choice
	solver  *resident // nil until it is needed
	size    int       // of the request, in bytes
	id      json.RawMessage
	lives   int
	top     int
	options ensemble.Call
	notes   []game.Note // say how the request was read
}

// begin checks a request's settings and fills in the defaults. It loads no solver.
func (s *Service) begin(chosen Settings, size int) (c *call, err error) {
	if err := chosen.check(); err != nil {
		return nil, err
	}
	c = &call{service: s, size: size, lives: *cmp.Or(chosen.Lives, &s.config.Lives), top: *cmp.Or(chosen.Top, &s.config.Top)}
	c.options = chosen.Call
	c.options.Secret = cmp.Or(chosen.Secret, s.config.Secret)
	c.options.Category = strings.TrimSpace(chosen.Category)
	c.options.Words = c.top
	if isID(chosen.ID) {
		c.id = chosen.ID
	}
	c.choice, err = s.choose(chosen)
	return c, err
}

// read runs quick work, such as parsing a board or a list, when its turn comes in the readers' queue.
func read[T any](ctx context.Context, c *call, step func() (T, error)) (T, error) {
	return inTurn(ctx, c.service.readers, c.size, step)
}

// GuessContext asks the solver for a move, with the request's settings. It uses only two fields of own, Words and Clue,
// which override the request's if they are set.
func (c *call) GuessContext(ctx context.Context, board game.Board, own ensemble.Call) (game.Guess, error) {
	options := c.options
	options.Words = cmp.Or(own.Words, options.Words)
	options.Clue = cmp.Or(own.Clue, options.Clue)
	return c.solver.GuessContext(ctx, board, options)
}

// GuessContext returns a remembered guess at once, and otherwise queues for a worker to compute one. The worker is held
// only while the guess is computed, so a slow client cannot tie one up.
func (r *resident) GuessContext(ctx context.Context, board game.Board, call ensemble.Call) (game.Guess, error) {
	if guess, ok := r.Recall(board, call); ok {
		return guess, nil
	}
	weight := strings.Count(board.Pattern(), "_")
	guess, err := inTurn(ctx, r.workers, weight, func() (game.Guess, error) { return r.Solver.GuessContext(ctx, board, call) })
	switch {
	case err == nil || errors.Is(err, errBusy):
		return guess, err
	case errors.Is(err, game.ErrNothingFits):
		return guess, blame("exclude", err)
	case errors.Is(err, ensemble.ErrEarlier):
		return guess, blame("earlier", err)
	case ctx.Err() != nil:
		return guess, errBusy
	}
	return guess, statusError{StatusFailed, err}
}

// answer returns the solver's move with its reasons. For a finished board it returns the error of [game.Board.Over].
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
