package service

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/setter"
	"github.com/hangman/hangman/game"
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
	Review *setter.Review `json:"review,omitempty"`
}

// view describes a board without asking the solver.
func (t *table) view(board game.Board) view {
	return view{
		ID:        t.id,
		Pattern:   board.Pattern(),
		Wrong:     answer.Wrong(board),
		Rules:     answer.RulesOf(board),
		Open:      answer.Spell(board.Alphabet(), board.Open()),
		Lives:     t.lives,
		LivesLeft: board.LivesLeft(),
		Solved:    errors.Is(board.Over(), game.ErrSolved),
		Lang:      t.player.lang,
		Alphabet:  t.alphabet().String(),
		Strategy:  t.player.Solver.Name(),
	}
}

// viewWithMove adds the solver's move, unless the game is over.
func (t *table) viewWithMove(ctx context.Context, board game.Board) (view, error) {
	v := t.view(board)
	if v.Solved || v.LivesLeft == 0 {
		return v, nil
	}
	move, err := t.answer(ctx, board)
	v.Answer = &move
	return v, err
}

type boardRequest struct {
	pageSettings
	boardFields
	Typed string `json:"typed"` // another name for Board
}

// viewBoard gives the move for a board of the viewer's own game.
func viewBoard(ctx context.Context, t *table, request boardRequest) (view, error) {
	if request.Typed != "" {
		request.Board, request.Pattern = cmp.Or(request.Board, request.Typed), ""
	}
	board, err := request.read(t.player.List, t.lives)
	if err != nil {
		return view{}, err
	}
	return t.viewWithMove(ctx, board)
}
