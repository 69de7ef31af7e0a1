package service

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// pageTop is the number of letters and of words that the page shows by default.
const pageTop = 6

// view is what the page draws. Unlike an answer, it also exists for a finished board.
type view struct {
	ID      json.RawMessage `json:"id,omitempty"`
	Pattern string          `json:"pattern"`
	Wrong   string          `json:"wrong"`
	answer.Rules
	Open      string `json:"open"` // the letters that may still be guessed
	Lives     int    `json:"lives"`
	LivesLeft int    `json:"lives_left"`
	Solved    bool   `json:"solved"`

	Lang     string `json:"lang"`
	Alphabet string `json:"alphabet"`
	Strategy string `json:"strategy"`

	Answer *answer.Answer `json:"answer,omitempty"` // nil: solved, lost, or not asked for
	Secret string         `json:"secret,omitempty"` // as it is played, once the viewer may know it
	Review *host.Review   `json:"review,omitempty"`
}

// view describes a board without asking the solver.
func (c *call) view(board game.Board) view {
	return view{
		ID:        c.id,
		Pattern:   board.Pattern(),
		Wrong:     answer.Wrong(board),
		Rules:     answer.RulesOf(board),
		Open:      answer.Spell(board.Alphabet(), board.Open()),
		Lives:     c.lives,
		LivesLeft: board.LivesLeft(),
		Solved:    errors.Is(board.Over(), game.ErrSolved),
		Lang:      c.solver.lang,
		Alphabet:  c.alphabet.String(),
		Strategy:  c.solver.Name(),
	}
}

// viewWithMove adds the solver's move, unless the game is over.
func (c *call) viewWithMove(ctx context.Context, board game.Board) (view, error) {
	v := c.view(board)
	if v.Solved || v.LivesLeft == 0 {
		return v, nil
	}
	move, err := c.answer(ctx, board)
	v.Answer = &move
	return v, err
}

type boardRequest struct {
	pageSettings
	boardFields
}

// viewBoard gives the move for a board of the viewer's own game.
func viewBoard(ctx context.Context, c *call, request boardRequest) (view, error) {
	var board game.Board
	err := c.read(ctx, func() (err error) {
		board, err = request.read(c.solver.List(), c.lives)
		return err
	})
	if err != nil {
		return view{}, err
	}
	return c.viewWithMove(ctx, board)
}
