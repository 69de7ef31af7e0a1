package game

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// wordLengths matches a secret's shape as a crossword gives it: 7, "3 5", (3,5), 2-2 or 3'1.
var wordLengths = regexp.MustCompile(`^\(? *\d+(([ ,]+|[-'])\d+)* *\)?$`)

// inLetters matches the word that follows a length, such as "letters" or "Buchstaben", in the built-in languages.
const inLetters = `[ -]*(?:letters?(?: word| long)?|blanks|buchstaben|letras|lettres|lettere|litery?|буквы?)`

var (
	// lettersWord matches the end of "7 letters".
	lettersWord = regexp.MustCompile(`(\d)` + inLetters + `(\)?)$`)
	// statedLength matches a board with its length after it: "_a___ (5 letters)".
	statedLength = regexp.MustCompile(`^(.*[^ ,(\d])[ ,]+\(?(\d+(?:[ ,]+\d+)*)` + inLetters + `\)?$`)
)

var digits = regexp.MustCompile(`\d+`)

// blanksOfLengths replaces each length by that many blanks.
func blanksOfLengths(lengths string) (string, error) {
	lengths = strings.Join(strings.FieldsFunc(lengths, func(r rune) bool { return strings.ContainsRune(" ,()", r) }), " ")
	var err error
	pattern := digits.ReplaceAllStringFunc(lengths, func(number string) string {
		n, _ := strconv.Atoi(number) // the largest int, if it overflows
		if n < 1 || n > MaxWordLength {
			err = message.Error("impossible_length", "a word has from 1 to {limit} letters, not {count}", MaxWordLength, number)
			return ""
		}
		return strings.Repeat(string(blankRune), n)
	})
	return pattern, err
}

// withStatedLength is exactPattern for a board that states its length, such as "_a___ (5 letters)". It fails if the
// board has a different number of letters.
func withStatedLength(typed, lengths string) (string, error) {
	pattern, err := exactPattern(typed)
	if err != nil {
		return "", err
	}
	stated, err := blanksOfLengths(lengths)
	if err == nil && Length(stated) != Length(pattern) {
		err = message.Error("other_length", "the pattern says that it has {stated} letters, and has {count}", Length(stated), Length(pattern))
	}
	return pattern, err
}
