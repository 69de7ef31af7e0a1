package tui

import (
	"errors"
	"strings"

	"github.com/hangman/hangman/game"
)

var errNoShape = errors.New("give the number of letters, such as 7, or the blanks, such as ___ _____")

func shapeQuestion(rules game.Rules) string {
	if rules.Given != "" {
		return "Think of a word or phrase. Type its blanks, with the given letters in place (b____a)"
	}
	return "Think of a word or phrase. How many letters? (7, or 3 5 for two words)"
}

// parseShape reads a secret's shape: word lengths as a crossword gives them (7, "3 5", "3,5", 2-2,
// 3'1), or a board with blanks.
func parseShape(alphabet game.Alphabet, text string, lives int, rules game.Rules) (game.Board, error) {
	text = strings.Trim(text, "() \t")
	if text == "" {
		return game.Board{}, errNoShape
	}
	typed, err := game.ParseBoard(alphabet, text, "", lives)
	if err != nil {
		return game.Board{}, err
	}
	// "3.5" and "-3" are mistyped lengths, not boards with a digit and a blank.
	mistyped := strings.ContainsAny(typed.Pattern(), "0123456789") && !strings.ContainsAny(text, "_?*")
	if mistyped || errors.Is(typed.Over(), game.ErrSolved) {
		return game.Board{}, errNoShape
	}
	board, err := game.NewBoardWith(alphabet, typed.Pattern(), "", lives, rules)
	if err != nil {
		return game.Board{}, err
	}
	return board, board.Over()
}
