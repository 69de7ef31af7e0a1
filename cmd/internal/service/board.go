package service

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/typed"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// BoardFields describe a board in a request.
type BoardFields struct {
	// Pattern is the exact board: _ is the only blank, and any other non-letter is punctuation that the board shows. A
	// hint's pattern with a space between all its characters, such as "_ p p _ e", is read like the field "board".
	Pattern string `json:"pattern,omitempty"`
	// Board is the board as a person types it, such as "? P P ? E". Give either "board" or "pattern".
	Board string `json:"board,omitempty"`
	// Wrong holds the letters that missed: a string, or an array with one letter in each item.
	Wrong TextOrArray `json:"wrong,omitzero"`
	// Guessed holds every letter that was tried, both hits and misses. Give either "guessed" or "wrong".
	Guessed TextOrArray `json:"guessed,omitzero"`
	game.Rules
}

// board builds the board, and notes what may have been misread. It adds one field at a time, so that an error can
// name its field.
func (f BoardFields) board(c *call) (game.Board, error) {
	list, alphabet, lives := c.solver.List(), c.solver.List().Alphabet(), c.lives
	triedField, tried, err := f.tried()
	if err != nil {
		return game.Board{}, err
	}
	c.notes = append(c.notes, typed.Notes(list, f.Pattern+f.Board, tried)...)
	pattern, err := f.exactPattern(list, tried, lives)
	if err != nil {
		return game.Board{}, err
	}
	rules := game.Rules{Given: f.Given}
	shown, err := game.NewBoardWith(alphabet, pattern, "", lives, rules)
	if err != nil {
		return game.Board{}, inField("given", err)
	}
	wrong := tried
	if triedField == "guessed" {
		wrong = withoutHits(tried, shown)
	}
	if _, err := game.NewBoardWith(alphabet, pattern, wrong, lives, rules); err != nil {
		return game.Board{}, blame(triedField, err)
	}
	rules.WrongWords = f.WrongWords
	board, err := game.NewBoardWith(alphabet, pattern, wrong, lives, rules)
	if err != nil {
		return game.Board{}, inField("wrong_words", err)
	}
	board, err = board.Exclude(f.Exclude...)
	return board, inField("exclude", err)
}

// tried returns whichever of the fields "wrong" and "guessed" is set.
func (f BoardFields) tried() (field, letters string, err error) {
	wrong, wrongErr := lettersIn("wrong", f.Wrong)
	guessed, guessedErr := lettersIn("guessed", f.Guessed)
	switch {
	case guessed == "":
		return "wrong", wrong, cmp.Or(wrongErr, guessedErr)
	case wrong != "":
		return "", "", errBothGiven("guessed", "wrong")
	}
	return "guessed", guessed, wrongErr
}

// lettersIn returns a field's letters as one string.
func lettersIn(field string, letters TextOrArray) (string, error) {
	for _, item := range letters.Items {
		if utf8.RuneCountInString(norm.NFC.String(strings.TrimSpace(item))) > 1 {
			return "", message.Error("not_a_letter",
				`the field "{field}" holds "{character}", which is not one letter; a wrong word belongs in "wrong_words"`, field, message.Short(item))
		}
	}
	return letters.Text + strings.Join(letters.Items, " "), nil
}

func errBothGiven(field, other string) error {
	return message.Error("fields_conflict", `the field "{field}" takes the place of "{other}": give only one of them`, field, other)
}

// withoutHits returns the guessed letters that a board does not show as hits.
func withoutHits(guessed string, board game.Board) string {
	hits := board.Alphabet().SpellSet(board.Guessed())
	isHit := func(r rune) bool { return strings.Trim(board.Alphabet().Fold(string(r)), hits) == "" }
	return string(slices.DeleteFunc([]rune(norm.NFC.String(guessed)), isHit))
}

// exactPattern returns the exact pattern, from whichever of the fields "pattern" and "board" is set.
func (f BoardFields) exactPattern(list *words.List, wrong string, lives int) (string, error) {
	if f.Board == "" {
		if _, err := game.NewBoard(list.Alphabet(), f.Pattern, "", lives); err != nil {
			return "", blame("pattern", err)
		}
		return f.Pattern, nil
	}
	if f.Pattern != "" {
		return "", errBothGiven("board", "pattern")
	}
	// The misses and the rules help to tell a hyphen from a blank. If they are at fault, the board is read without
	// them, so that the caller can name the faulty field.
	board, err := typed.Board(list, f.Board, wrong, lives, f.Rules)
	if err != nil {
		board, err = typed.Board(list, f.Board, "", lives, game.Rules{})
	}
	return board.Pattern(), inField("board", err)
}
