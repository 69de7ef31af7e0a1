package tui

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/hangman/hangman/game"
)

const shapeQuestion = "Think of a word or phrase. How many letters? (7, or 3 5 for two words)"

// parseShape reads a secret's shape: word lengths as a crossword gives them (7, "3 5", "3,5", 2-2,
// 3'1), or a board with blanks.
func parseShape(alphabet game.Alphabet, text string, lives int) (game.Board, error) {
	text = strings.Trim(text, "() \t")
	var board game.Board
	var err error
	switch {
	case regexp.MustCompile(`^\d+(([\s,]+|[-'])\d+)*$`).MatchString(text):
		board, err = blankBoard(alphabet, text, lives)
	case strings.ContainsAny(text, "_?*"), strings.ContainsAny(text, ".-") && !strings.ContainsAny(text, "0123456789"):
		board, err = game.ParseBoard(alphabet, text, "", lives)
	default:
		err = errors.New("give the number of letters, such as 7, or the blanks, such as ___ _____")
	}
	if err != nil {
		return game.Board{}, err
	}
	return board, board.Over()
}

// blankBoard replaces each length by that many blanks.
func blankBoard(alphabet game.Alphabet, lengths string, lives int) (game.Board, error) {
	var err error
	lengths = strings.Join(strings.FieldsFunc(lengths, isSeparator), " ")
	pattern := regexp.MustCompile(`\d+`).ReplaceAllStringFunc(lengths, func(digits string) string {
		n, _ := strconv.Atoi(digits) // the largest int, if it overflows
		if n < 1 || n > game.MaxWordLength {
			err = fmt.Errorf("a word has from 1 to %d letters, not %s", game.MaxWordLength, digits)
			return ""
		}
		return strings.Repeat("_", n)
	})
	if err != nil {
		return game.Board{}, err
	}
	return game.NewBoard(alphabet, pattern, "", lives)
}

func isSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' }
