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
	"github.com/hangman/hangman/words"
)

// call is what one request is played with: its solver, and its settings with the defaults filled in.
type call struct {
	service *Service
	solver  *resident
	size    int // of the request, in bytes
	id      json.RawMessage
	lives   int
	top     int
	options ensemble.Call
}

// begin checks a request's settings and acquires its solver, which the caller must release.
func (s *Service) begin(ctx context.Context, chosen settings, size int) (*call, error) {
	if err := chosen.check(); err != nil {
		return nil, err
	}
	c := &call{service: s, size: size, lives: *cmp.Or(chosen.Lives, &s.config.Lives), top: *cmp.Or(chosen.Top, &s.config.Top)}
	c.options = ensemble.Call{Secret: cmp.Or(ensemble.Secret(chosen.Secret), s.config.Secret), Words: c.top, Category: strings.TrimSpace(chosen.Category)}
	if isID(chosen.ID) {
		c.id = chosen.ID
	}
	lang, err := chosen.language(s.config.Default.List().Language())
	if err != nil {
		return nil, err
	}
	keys, err := chosen.alphabet(lang, s.config.Default.List())
	if err != nil {
		return nil, err
	}
	c.solver, err = s.solvers.acquire(ctx, choice{lang, keys.String(), cmp.Or(chosen.Strategy, s.config.Strategy)})
	return c, err
}

func (c *call) alphabet() game.Alphabet { return c.solver.List().Alphabet() }

// read runs a step that reads the request's text, in its client's turn.
func (c *call) read(ctx context.Context, step func() error) (err error) {
	busy := c.service.readers.do(ctx, c.size, func() { err = step() })
	return cmp.Or(busy, err)
}

// readPrefer reads pasted words, if there are any, in any format of a word list.
func (c *call) readPrefer(ctx context.Context, text string) error {
	var remembered bool
	c.options.Prefer, remembered = c.solver.prefers.Get(text)
	if remembered || strings.TrimSpace(text) == "" {
		return nil
	}
	return c.read(ctx, func() (err error) {
		c.options.Prefer, err = words.Read(strings.NewReader(text), "the preferred words", words.Options{Alphabet: c.alphabet()})
		if err == nil {
			c.solver.prefers.Add(text, c.options.Prefer)
		}
		return inField("prefer", err)
	})
}

// guess asks the solver. Only this holds a worker, so a slow client holds none.
func (c *call) guess(ctx context.Context, board game.Board) (guess game.Guess, err error) {
	if guess, ok := c.solver.Recall(board, c.options); ok {
		return guess, nil
	}
	weight := strings.Count(board.Pattern(), "_")
	busy := c.service.workers.do(ctx, weight, func() { guess, err = c.solver.GuessContext(ctx, board, c.options) })
	switch {
	case busy != nil:
		return game.Guess{}, busy
	case errors.Is(err, game.ErrNothingFits):
		return game.Guess{}, fieldError{"exclude", err}
	case errors.Is(err, ensemble.ErrCategory):
		return game.Guess{}, fieldError{"category", err}
	case err != nil && ctx.Err() != nil:
		return game.Guess{}, statusError{StatusBusy, err}
	case err != nil:
		return game.Guess{}, statusError{StatusFailed, err}
	}
	return guess, nil
}

// answer explains the solver's move. A finished board is an error, as [game.Board.Over] gives it.
func (c *call) answer(ctx context.Context, board game.Board) (answer.Answer, error) {
	if err := board.Over(); err != nil {
		return answer.Answer{}, err
	}
	guess, err := c.guess(ctx, board)
	if err != nil {
		return answer.Answer{}, err
	}
	return answer.New(board, guess, c.top), nil
}
