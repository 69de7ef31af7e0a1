package game

import (
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/message"
)

// Limits on boards and secrets.
const (
	MaxWordLength   = 64         // letters in one word
	MaxPhraseLength = 256        // characters on a board
	MaxLives        = MaxLetters // no game can have more wrong letters than this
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
	return message.Error("text_too_long", "the {what} has {count} characters, and the limit is {limit}", what, characters, MaxPhraseLength)
}

func checkRules(alphabet Alphabet, lives int) error {
	if alphabet.Len() == 0 {
		return errEmptyAlphabet
	}
	if lives < 1 || lives > MaxLives {
		return message.Error("out_of_range", "lives must be from 1 to {limit}, not {value}", MaxLives, lives)
	}
	return nil
}

// readCells folds and checks a pattern or a secret, and also returns the letters that it holds. The argument what
// names the text in errors.
func readCells(alphabet Alphabet, what, text string) ([]rune, LetterSet, error) {
	if err := checkTypedLength(what, text); err != nil {
		return nil, 0, err
	}
	cells := []rune(alphabet.Fold(text))
	if len(cells) == 0 {
		return nil, 0, message.Error("nothing_to_guess", "the {what} is empty", what)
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
			return nil, 0, message.Error("letter_not_in_alphabet",
				"the letter '{letter}' in the {what} is not in the alphabet ({alphabet})", string(r), what, alphabet)
		case r == utf8.RuneError:
			return nil, 0, message.Error("unreadable_character", "the {what} is not valid UTF-8 text", what)
		case unicode.IsControl(r):
			return nil, 0, message.Error("unreadable_character", "the {what} holds the control character '{character}'", what, string(r))
		default:
			run = 0
		}
		longest = max(longest, run)
	}
	if longest == 0 {
		return nil, 0, message.Error("nothing_to_guess", "the {what} has no letter to guess", what)
	}
	if longest > MaxWordLength {
		return nil, 0, message.Error("word_too_long",
			"the {what} has a word of {count} letters, and the limit is {limit}", what, longest, MaxWordLength)
	}
	return cells, letters, nil
}

// readFree reads letters that cost no life. The argument how names them in errors, such as "given" or "revealed".
func readFree(alphabet Alphabet, how, text string) (LetterSet, error) {
	return readLetters(alphabet, how, text, alphabet.Fold)
}

// readLetters reads a set of letters, with or without commas and spaces. The argument which names them in errors.
func readLetters(alphabet Alphabet, which, text string, fold func(string) string) (LetterSet, error) {
	if err := checkTypedLength("list of "+which+" letters", text); err != nil {
		return 0, err
	}
	var letters LetterSet
	for _, r := range fold(text) {
		switch l, ok := alphabet.Letter(r); {
		case ok:
			letters = letters.With(l)
		case r == ' ' || r == ',' || r == ';':
		case IsLetter(r):
			return 0, message.Error("letter_not_in_alphabet",
				"the {which} letter '{letter}' is not in the alphabet ({alphabet})", which, string(r), alphabet)
		default:
			return 0, message.Error("not_a_letter", "the {which} letters hold '{character}', which is not a letter", which, string(r))
		}
	}
	return letters, nil
}
