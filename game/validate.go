package game

import (
	"errors"
	"fmt"
	"unicode"
	"unicode/utf8"
)

// Limits on boards and secrets.
const (
	MaxWordLength   = 64         // letters in one word
	MaxPhraseLength = 256        // characters on a board
	MaxLives        = MaxLetters // more could never be lost
	MaxExcluded     = 1000       // entries in a list of excluded words, or of wrong ones
)

// maxTypedBytes refuses huge input before any work is done on it. It leaves room for the longest
// phrase in four-byte letters, with accents and with gaps between the cells.
const maxTypedBytes = 16 * MaxPhraseLength

func checkTypedLength(what, text string) error {
	if len(text) > maxTypedBytes {
		return errTooLong(what, utf8.RuneCountInString(text))
	}
	return nil
}

func errTooLong(what string, characters int) error {
	return fmt.Errorf("the %s has %d characters, and the limit is %d", what, characters, MaxPhraseLength)
}

func checkRules(alphabet Alphabet, lives int) error {
	if alphabet.Len() == 0 {
		return errors.New("the alphabet has no letters")
	}
	if lives < 1 || lives > MaxLives {
		return fmt.Errorf("lives must be from 1 to %d, not %d", MaxLives, lives)
	}
	return nil
}

// readCells folds and checks a pattern or a secret, which errors call what. It also returns the letters
// that the text holds.
func readCells(alphabet Alphabet, what, text string) ([]rune, LetterSet, error) {
	if err := checkTypedLength(what, text); err != nil {
		return nil, 0, err
	}
	cells := []rune(alphabet.Fold(text))
	if len(cells) == 0 {
		return nil, 0, fmt.Errorf("the %s is empty", what)
	}
	if len(cells) > MaxPhraseLength {
		return nil, 0, errTooLong(what, len(cells))
	}
	var letters LetterSet
	run, longest := 0, 0
	for _, r := range cells {
		run++
		switch l, ok := alphabet.Letter(r); {
		case ok:
			letters = letters.With(l)
		case r == blankRune:
		case IsLetter(r):
			return nil, 0, fmt.Errorf("the letter %q in the %s is not in the alphabet (%s)", r, what, alphabet)
		case r == utf8.RuneError:
			return nil, 0, fmt.Errorf("the %s is not valid UTF-8 text", what)
		case unicode.IsControl(r):
			return nil, 0, fmt.Errorf("the %s holds the control character %q", what, r)
		default:
			run = 0
		}
		longest = max(longest, run)
	}
	if longest == 0 {
		return nil, 0, fmt.Errorf("the %s has no letter to guess", what)
	}
	if longest > MaxWordLength {
		return nil, 0, fmt.Errorf("the %s has a word of %d letters, and the limit is %d", what, longest, MaxWordLength)
	}
	return cells, letters, nil
}

// readWrong reads the missed letters. Accents are not folded away here: that ä missed does not mean
// that a would.
func readWrong(alphabet Alphabet, wrong string) (LetterSet, error) {
	if err := checkTypedLength("list of wrong letters", wrong); err != nil {
		return 0, err
	}
	var missed LetterSet
	for _, r := range alphabet.normalise(wrong) {
		switch l, ok := alphabet.Letter(r); {
		case ok:
			missed = missed.With(l)
		case r == ' ' || r == ',' || r == ';':
		case IsLetter(r):
			return 0, fmt.Errorf("the wrong letter %q is not in the alphabet (%s)", r, alphabet)
		default:
			return 0, fmt.Errorf("the wrong letters hold %q, which is not a letter", r)
		}
	}
	return missed, nil
}
