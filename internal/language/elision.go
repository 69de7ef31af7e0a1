package language

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
)

// ruleBreakerFactor multiplies the weight of a word that breaks a rule of elision. It is not 0, since names such as
// "O'Brien" break the rules.
const ruleBreakerFactor = 1e-3

// Elision says which words may stand beside an apostrophe. A list holds the "l" of "l'eau" as a word like any other, so
// by frequency alone "_'___" could as well be "a'des". Words are folded, and separated by spaces.
type Elision struct {
	Elided string // words that drop their ending before an apostrophe: the "l" of "l'eau"
	Before string // the letters that may start the word after an elided word
	Clitic string // words that follow an apostrophe: the "s" of "geht's"
	Bound  string // the elided words and clitics that never occur without an apostrophe
}

// longestClitic is the most letters in a clitic. A longer word after an apostrophe more likely starts a quotation.
const longestClitic = 4

// Factor returns the number by which a word's weight is multiplied at one place on a board.
type Factor func(word []game.Letter) float64

// At returns the factor for the word in cells[start:end] of a board's pattern, or nil if no word is favoured there.
func (e Elision) At(alphabet game.Alphabet, cells []rune, start, end int) Factor {
	switch {
	case e == Elision{}:
		return nil
	case e.Elided != "" && joins(cells, end):
		return favour(among(alphabet, e.Elided, end-start))
	case e.Elided != "" && joins(cells, start-1):
		return favour(func(word []game.Letter) bool { return strings.ContainsRune(e.Before, alphabet.Rune(word[0])) })
	case e.Clitic != "" && IsApostrophe(cells, start-1) && end-start <= longestClitic:
		return favour(among(alphabet, e.Clitic, end-start))
	case IsApostrophe(cells, start-1) || IsApostrophe(cells, end):
		return nil
	}
	isBound := among(alphabet, e.Bound, end-start)
	return favour(func(word []game.Letter) bool { return !isBound(word) })
}

func favour(usual func([]game.Letter) bool) Factor {
	return func(word []game.Letter) float64 {
		if usual(word) {
			return 1
		}
		return ruleBreakerFactor
	}
}

// among returns a function that reports whether a word of the given length is in a space-separated list.
func among(alphabet game.Alphabet, list string, length int) func([]game.Letter) bool {
	var words [][]game.Letter
	for text := range strings.FieldsSeq(list) {
		word := lexicon.Symbols(alphabet, text)
		if len(word) == length {
			words = append(words, word)
		}
	}
	return func(word []game.Letter) bool {
		return slices.ContainsFunc(words, func(w []game.Letter) bool { return slices.Equal(w, word) })
	}
}

// IsApostrophe reports whether cells[at] is an apostrophe. It returns false for an index that is out of range.
func IsApostrophe(cells []rune, at int) bool {
	return at >= 0 && at < len(cells) && strings.ContainsRune("'’ʼ", cells[at])
}

// joins reports whether a cell is an apostrophe between two words, rather than a quotation mark.
func joins(cells []rune, at int) bool {
	inWord := func(i int) bool { return i >= 0 && i < len(cells) && (cells[i] == '_' || game.IsLetter(cells[i])) }
	return IsApostrophe(cells, at) && inWord(at-1) && inWord(at+1)
}
