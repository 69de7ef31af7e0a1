package service

import (
	"context"
	"errors"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// pageTop is the number of letters and of words that the page shows by default.
const pageTop = 6

// view is what the page draws. Unlike an answer, it also exists for a finished board.
type view struct {
	Pattern    string   `json:"pattern"`
	Wrong      string   `json:"wrong"`
	WrongWords []string `json:"wrong_words,omitempty"`
	LivesLeft  int      `json:"lives_left"`
	Solved     bool     `json:"solved"`
	Lang       string   `json:"lang"`
	Alphabet   string   `json:"alphabet"`

	Moves []host.Move `json:"moves,omitempty"` // what each did, in a game that the service referees
	// Secret is as it is played, and Spelling as people write it. They are set once the game is over.
	Secret   string `json:"secret,omitempty"`
	Spelling string `json:"spelling,omitempty"`

	Answer  *answer.Answer `json:"answer,omitempty"` // nil: solved, lost, or not asked for
	Remarks []game.Note    `json:"remarks,omitempty"`
}

// view describes a board without asking the solver.
func (c *call) view(board game.Board) view {
	return view{
		Pattern:    board.Pattern(),
		Wrong:      answer.Wrong(board),
		WrongWords: board.Rules().WrongWords,
		LivesLeft:  board.LivesLeft(),
		Solved:     errors.Is(board.Over(), game.ErrSolved),
		Lang:       c.choice.lang,
		Alphabet:   c.alphabet.String(),
	}
}

// withMove adds the solver's move to a board's view, unless the game is over.
func (c *call) withMove(ctx context.Context, v view, board game.Board) (view, error) {
	if v.Solved || v.LivesLeft == 0 {
		return v, nil
	}
	move, err := c.answer(ctx, board)
	v.Answer, v.Remarks = &move, move.Remarks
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
	v := c.view(board)
	if v.Solved {
		v.Secret, v.Spelling = v.Pattern, c.solver.Spelling(v.Pattern)
	}
	return c.withMove(ctx, v, board)
}
