package propose

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
)

const blankRune = '_'

// cutSlots returns an empty slot for each word of a board, as the language reads it.
func cutSlots(board game.Board, lang *language.Language) (slots []*slot) {
	alphabet, cells := board.Alphabet(), []rune(board.Pattern())
	add := func(start, end int, pattern game.Pattern) {
		slots = append(slots, &slot{pattern: pattern, guessed: board.Guessed(), start: start, end: end})
	}
	at := 0
	for _, word := range board.Words() {
		for ; !inWord(alphabet, cells[at]); at++ {
			if reading, isSign := lang.Signs[string(cells[at])]; isSign {
				add(at, at, lexicon.Symbols(alphabet, reading))
			}
		}
		if lang.Clitics != nil && len(slots) > 0 && slots[len(slots)-1].continuesWith(cells, at, word) {
			last := slots[len(slots)-1]
			last.pattern = slices.Concat(last.pattern, game.Pattern{lexicon.Apostrophe(alphabet)}, word)
			last.end, last.joined = at+len(word), true
		} else {
			add(at, at+len(word), word)
		}
		at += len(word)
	}
	return slots
}

// continuesWith reports whether a word that starts at the given cell follows the slot after an apostrophe.
func (s *slot) continuesWith(cells []rune, at int, word game.Pattern) bool {
	return s.end == at-1 && language.IsApostrophe(cells, s.end) && len(s.pattern)+1+len(word) <= game.MaxWordLength
}

func inWord(alphabet game.Alphabet, cell rune) bool {
	_, isLetter := alphabet.Letter(cell)
	return isLetter || cell == blankRune
}

// spelling is a text without its punctuation, so that "x-ray" fits "_ ___".
type spelling struct {
	shape   shape
	letters game.Pattern // its words end to end
}

// shape is the length of each word, a byte each.
type shape string

// readSpelling reads a folded text, which may hold blanks.
func readSpelling(alphabet game.Alphabet, text string) (s spelling) {
	var lengths []byte
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !inWord(alphabet, r) }) {
		before := len(s.letters)
		for _, r := range word {
			l, isLetter := alphabet.Letter(r)
			if !isLetter {
				l = game.Blank
			}
			s.letters = append(s.letters, l)
		}
		lengths = append(lengths, byte(len(s.letters)-before))
	}
	s.shape = shape(lengths)
	return s
}

// fill returns the letters that a text has in the blanks of a board's spelling, or nil if it does not fit them.
func (s spelling) fill(text spelling, guessed game.LetterSet) []game.Letter {
	if text.shape != s.shape || !lexicon.Fits(text.letters, s.letters, guessed) {
		return nil
	}
	return appendFill(nil, text.letters, s.letters)
}

// appendFill appends the letters that a word has in a pattern's blanks.
func appendFill(fill, word []game.Letter, pattern game.Pattern) []game.Letter {
	for i, shown := range pattern {
		if shown == game.Blank {
			fill = append(fill, word[i])
		}
	}
	return fill
}

// withFill returns a pattern with the letters of a fill in its blanks.
func withFill(pattern game.Pattern, fill []game.Letter) []game.Letter {
	word := slices.Clone(pattern)
	for i, shown := range word {
		if shown == game.Blank {
			word[i], fill = fill[0], fill[1:]
		}
	}
	return word
}

// hiddenLetters returns the letters that a word has in a pattern's blanks.
func hiddenLetters(word []game.Letter, pattern game.Pattern) (hidden game.LetterSet) {
	for i, shown := range pattern {
		if shown == game.Blank {
			hidden = hidden.With(word[i])
		}
	}
	return hidden
}

func countBlanks(pattern game.Pattern) (n int) {
	for _, l := range pattern {
		if l == game.Blank {
			n++
		}
	}
	return n
}
