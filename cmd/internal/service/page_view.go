package service

import (
	"context"
	"errors"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// View is a board as the page draws it. Unlike an answer, a view can also describe a finished board.
type View struct {
	answer.Board
	Over     bool   `json:"over"` // true if the board is solved or lost
	Solved   bool   `json:"solved"`
	Lang     string `json:"lang"`
	Alphabet string `json:"alphabet"`

	// Moves says what each move did, in a game that the service referees.
	Moves []host.Move `json:"moves,omitempty"`
	// Secret is the secret as it is played. It is given only once the game is over.
	Secret string `json:"secret,omitempty"`
	// Spelling is the secret as people write it.
	Spelling string `json:"spelling,omitempty"`
	// Answer is the solver's move. It is left out if the game is over, or if a person is guessing.
	Answer *answer.Answer `json:"answer,omitempty"`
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

// BoardRequest asks for the move on a board that the user has copied from a game elsewhere.
type BoardRequest struct {
	Settings
	BoardFields
	// Told is what the game says about its secret. The service decides whether that is a category or a clue.
	Told string `json:"told,omitempty"`
}

// viewBoard answers page/board: it returns the board's view, with the solver's move unless the game is over.
func viewBoard(ctx context.Context, c *call, request BoardRequest) (View, error) {
	board, err := read(ctx, c, func() (game.Board, error) { return request.board(c) })
	if err != nil {
		return View{}, err
	}
	if err := c.readTold(ctx, request.Told); err != nil {
		return View{}, err
	}
	v := c.view(board)
	if v.Solved {
		v.Secret, v.Spelling = v.Pattern, c.solver.Spelling(v.Pattern)
	}
	return c.withMove(ctx, v, board)
}

// readTold takes a text as a category if it names a known category, says nothing about the secret, or is too short for
// a clue. Any other text is a clue.
func (c *call) readTold(ctx context.Context, text string) error {
	const fewestClueWords = 3
	if strings.TrimSpace(text) == "" {
		return nil
	}
	category, err := read(ctx, c, func() (game.Category, error) { return c.solver.Category(text) })
	switch {
	case errors.Is(err, ensemble.ErrCategory): // the text is too long for a category
		c.options.Clue = text
		return Settings{Call: c.options}.check()
	case err != nil:
		return err
	case category.Reading == game.Named || category.Reading == game.SaysNothing || len(strings.Fields(text)) < fewestClueWords:
		c.options.Category = text
	default:
		c.options.Clue = text
	}
	return nil
}
