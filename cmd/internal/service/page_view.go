package service

import (
	"context"
	"errors"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// View is what the page draws. Unlike an answer, it also exists for a finished board.
type View struct {
	answer.Board
	Over     bool   `json:"over"` // solved or lost
	Solved   bool   `json:"solved"`
	Lang     string `json:"lang"`
	Alphabet string `json:"alphabet"`

	Moves    []host.Move    `json:"moves,omitempty"`    // what each did, in a game that the service referees
	Secret   string         `json:"secret,omitempty"`   // as it is played, once the game is over
	Spelling string         `json:"spelling,omitempty"` // the secret as people write it
	Answer   *answer.Answer `json:"answer,omitempty"`   // unless the game is over, or a person is guessing
}

// view describes a board without asking the solver.
func (c *call) view(board game.Board) View {
	solved := errors.Is(board.Over(), game.ErrSolved)
	over := solved || board.LivesLeft() == 0
	return View{Board: answer.BoardOf(board), Over: over, Solved: solved, Lang: c.lang, Alphabet: c.alphabet.String()}
}

// withMove adds the solver's move to a board's view, unless the game is over.
func (c *call) withMove(ctx context.Context, v View, board game.Board) (View, error) {
	if v.Over {
		return v, nil
	}
	move, err := c.answer(ctx, board)
	v.Answer = &move
	return v, err
}

// BoardRequest is about a board of the viewer's own game.
type BoardRequest struct {
	Settings
	BoardFields
}

// viewBoard gives the move for a board of the viewer's own game.
func viewBoard(ctx context.Context, c *call, request BoardRequest) (View, error) {
	board, err := read(ctx, c, func() (game.Board, error) { return request.board(c) })
	if err != nil {
		return View{}, err
	}
	v := c.view(board)
	if v.Solved {
		v.Secret, v.Spelling = v.Pattern, c.solver.Spelling(v.Pattern)
	}
	return c.withMove(ctx, v, board)
}
