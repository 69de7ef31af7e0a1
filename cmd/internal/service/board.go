package service

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/typed"
	"github.com/hangman/hangman/words"
)

// boardFields describe a board in a request.
type boardFields struct {
	Pattern string  `json:"pattern"` // exact: _ is the only blank
	Board   string  `json:"board"`   // as a person types it, in place of Pattern
	Wrong   letters `json:"wrong"`
	Guessed letters `json:"guessed"` // hits and misses, in place of Wrong
	answer.Rules
}

// read builds the board. It adds one field at a time, so that an error can name its field.
func (f boardFields) read(list *words.List, lives int) (game.Board, error) {
	alphabet := list.Alphabet()
	field, tried, err := f.tried()
	if err != nil {
		return game.Board{}, err
	}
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
	if field == "guessed" {
		wrong = withoutHits(tried, shown)
	}
	if _, err := game.NewBoardWith(alphabet, pattern, wrong, lives, rules); err != nil {
		return game.Board{}, fieldError{field, err} // the message already says "wrong"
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
func (f boardFields) tried() (field, text string, err error) {
	wrong, wrongErr := f.Wrong.read("wrong")
	guessed, guessedErr := f.Guessed.read("guessed")
	switch {
	case guessed == "":
		return "wrong", wrong, cmp.Or(wrongErr, guessedErr)
	case wrong != "":
		return "", "", badField("guessed", `takes the place of "wrong": give only one of them`)
	}
	return "guessed", guessed, wrongErr
}

// withoutHits returns the guessed letters that a board does not show as hits.
func withoutHits(guessed string, board game.Board) string {
	hits := board.Alphabet().SpellSet(board.Guessed())
	isHit := func(r rune) bool { return strings.Trim(board.Alphabet().Fold(string(r)), hits) == "" }
	return string(slices.DeleteFunc([]rune(norm.NFC.String(guessed)), isHit))
}

// exactPattern checks whichever of the fields "pattern" and "board" is set.
func (f boardFields) exactPattern(list *words.List, wrong string, lives int) (string, error) {
	if f.Board == "" {
		if _, err := game.NewBoard(list.Alphabet(), f.Pattern, "", lives); err != nil {
			return "", fieldError{"pattern", err} // the message already says "pattern"
		}
		return f.Pattern, nil
	}
	if f.Pattern != "" {
		return "", badField("board", `takes the place of "pattern": give only one of them`)
	}
	// The other fields help to tell a hyphen from a blank. If one of them is at fault, read names it.
	board, err := typed.Board(list, f.Board, wrong, lives, game.Rules(f.Rules))
	if err != nil {
		board, err = typed.Board(list, f.Board, "", lives, game.Rules{})
	}
	return board.Pattern(), inField("board", err)
}

// advice returns notes on fields that seem to hold what belongs in another.
func (f boardFields) advice(list *words.List) []string {
	var notes []string
	if meant, differs := typedReading(list, f.Pattern); differs {
		notes = append(notes, fmt.Sprintf(`"pattern" is exact, with _ as its only blank and a space between words; `+
			`the field "board" would read it as %s`, meant))
	}
	for _, note := range typed.Notes(list, f.Pattern+f.Board) {
		notes = append(notes, note.Text)
	}
	field, tried, _ := f.tried()
	if word := answer.WordInWrong(tried, f.Pattern+f.Board, list); word != "" {
		notes = append(notes, fmt.Sprintf(`each letter of %q in %q counts as a guess; a wrong word belongs in "wrong_words"`, word, field))
	}
	return notes
}

// typedReading returns a pattern as a person would mean it, and whether its words then differ from
// those of the exact reading.
func typedReading(list *words.List, pattern string) (meant string, differs bool) {
	board, err := typed.Board(list, pattern, "", game.DefaultLives, game.Rules{})
	if err != nil || board.Over() != nil {
		return "", false
	}
	exact, err := game.NewBoard(list.Alphabet(), pattern, "", game.DefaultLives)
	return board.Pattern(), err != nil || !slices.EqualFunc(board.Words(), exact.Words(), slices.Equal)
}
