package language

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
)

// unusual multiplies the weight of a word that breaks a rule. It is not 0, since names such as
// "O'Brien" do.
const unusual = 1e-3

// Elision knows which words stand beside an apostrophe. A list holds the "l" of "l'eau" as a word like any
// other, and by frequency alone "_'___" would as soon be "a'des". The words are folded, and stand between spaces.
type Elision struct {
	Elided string // they lose their end: the "l" of "l'eau"
	Before string // the letters before which they do so
	Clitic string // they follow an apostrophe: the "s" of "geht's"
	Bound  string // those of both kinds that are no words without their apostrophe
}

// longestClitic is in letters. A longer word after an apostrophe is rather the start of a quotation.
const longestClitic = 4

// Factor multiplies the weight of a word in one place of a board.
type Factor func(word []game.Letter) float64

// At returns the factor for the word in cells[start:end] of a board's pattern, or nil if all words are alike.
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
		return unusual
	}
}

// among returns a test for the words of the given length in a list between spaces.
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

// IsApostrophe reports whether a board has that cell, and an apostrophe in it.
func IsApostrophe(cells []rune, at int) bool {
	return at >= 0 && at < len(cells) && strings.ContainsRune("'’ʼ", cells[at])
}

// joins reports whether a cell is an apostrophe between two words, rather than a quotation mark.
func joins(cells []rune, at int) bool {
	inWord := func(i int) bool { return i >= 0 && i < len(cells) && (cells[i] == '_' || game.IsLetter(cells[i])) }
	return IsApostrophe(cells, at) && inWord(at-1) && inWord(at+1)
}
