package service

import (
	"context"
	"regexp"
	"slices"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/typed"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// HintRequest asks for the move on a board. A setting that is left out, null or empty takes the server's default.
type HintRequest struct {
	Settings
	BoardFields
}

// Hint answers a request as the route api/hint does. If the board is solved or lost, it returns an error, and an answer
// that holds only the board.
func (s *Service) Hint(ctx context.Context, request HintRequest) (answer.Answer, error) {
	return perform(ctx, s, request, 0, hint, withSolver)
}

func hint(ctx context.Context, c *call, request HintRequest) (answer.Answer, error) {
	if spacedOut.MatchString(request.Pattern) && request.Board == "" {
		request.Pattern, request.Board = "", request.Pattern
		c.notes = append(c.notes, message.Note("pattern_spaced_out",
			`"pattern" has spaces between all its cells, so it is read like "board": only a wider gap or a / separates words`))
	}
	board, err := read(ctx, c, func() (game.Board, error) {
		c.notes = append(c.notes, otherReading(c.solver.List(), request.Pattern)...)
		return request.board(c)
	})
	if err != nil {
		return answer.Answer{}, err
	}
	return c.answer(ctx, board)
}

// spacedOut matches a pattern with spaces between all its characters, such as "_ p p _ e ". That is far more often one
// word, spaced out by a program, than a phrase of one-letter words.
var spacedOut = regexp.MustCompile(`^ *(\S +)+_( +\S)* *$|^ *_( +\S)+ *$`)

// otherReading returns a note if the pattern, read as a person's typed board, gives other words than it does when it is
// read exactly.
func otherReading(list *words.List, pattern string) []game.Note {
	meant, err := typed.Board(list, pattern, "", game.DefaultLives, game.Rules{})
	if err != nil || meant.Over() != nil {
		return nil
	}
	exact, err := game.NewBoard(list.Alphabet(), pattern, "", game.DefaultLives)
	if err == nil && slices.EqualFunc(meant.Words(), exact.Words(), slices.Equal) {
		return nil
	}
	return []game.Note{message.Note("pattern_is_exact",
		`"pattern" is exact, with _ as its only blank and a space between words; the field "board" would read it as {board}`, meant.Pattern())}
}
