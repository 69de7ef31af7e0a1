// Package elision knows which words stand beside an apostrophe in the built-in languages other than
// English. Their lists hold the "l" of "l'eau" as a word like any other, and by frequency alone
// "_'___" would as soon be "a'des".
package elision

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
)

// unusual multiplies the weight of a word that breaks a rule. It is not 0, since names such as
// "O'Brien" do.
const unusual = 1e-3

// grammar holds a language's folded words, between spaces. It is model-labelled.
type grammar struct {
	elided string // they lose their end before a vowel or h: the "l" of "l'eau"
	clitic string // they follow an apostrophe: the "s" of "geht's"
	bound  string // those of both kinds that are no words without their apostrophe
}

var grammars = map[string]grammar{
	"de": {clitic: "s n ne nen", bound: "s"},
	"fr": {
		elided: "c d j l m n s t qu aujourd entr jusqu lorsqu presqu prud puisqu quelqu quoiqu",
		bound:  "c d j l m n s t qu aujourd jusqu lorsqu presqu puisqu quelqu quoiqu",
	},
	"it": {
		elided: "c d l m n s t v un all alcun anch bell buon ch ciascun coll com cos dall dell dev dov foss gl grand mezz " +
			"nell nessun nient qual qualcos qualcun quand quant quell quest sant senz sott sull trent tutt vent",
		bound: "c d l m n s t v all anch cos dall dell dov nell quell quest sant senz sull tutt",
	},
	"nl": {clitic: "s t n r k m tje tjes er ers", bound: "s t n r k m z d"}, //nolint:misspell // Dutch
	"pt": {elided: "d", bound: "d"},
}

// longestClitic is in letters. A longer word after an apostrophe is rather the start of a quotation.
const longestClitic = 4

// Factor multiplies the weight of a word in one place of a board.
type Factor func(word []game.Letter) float64

// At returns the factor for the word in cells[start:end] of a board's pattern, or nil if all words are alike.
func At(language string, alphabet game.Alphabet, cells []rune, start, end int) Factor {
	g, known := grammars[language]
	switch {
	case !known:
		return nil
	case g.elided != "" && joins(cells, end):
		return favour(among(alphabet, g.elided, end-start))
	case g.elided != "" && joins(cells, start-1):
		return favour(func(word []game.Letter) bool { return strings.ContainsRune("aeiouyh", alphabet.Rune(word[0])) })
	case g.clitic != "" && isApostrophe(cells, start-1) && end-start <= longestClitic:
		return favour(among(alphabet, g.clitic, end-start))
	case isApostrophe(cells, start-1) || isApostrophe(cells, end):
		return nil
	}
	isBound := among(alphabet, g.bound, end-start)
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
		var word []game.Letter
		for _, r := range text {
			letter, _ := alphabet.Letter(r)
			word = append(word, letter)
		}
		if len(word) == length {
			words = append(words, word)
		}
	}
	return func(word []game.Letter) bool {
		return slices.ContainsFunc(words, func(w []game.Letter) bool { return slices.Equal(w, word) })
	}
}

func isApostrophe(cells []rune, at int) bool {
	return at >= 0 && at < len(cells) && strings.ContainsRune("'’ʼ", cells[at])
}

// joins reports whether a cell is an apostrophe between two words, rather than a quotation mark.
func joins(cells []rune, at int) bool {
	inWord := func(i int) bool { return i >= 0 && i < len(cells) && (cells[i] == '_' || game.IsLetter(cells[i])) }
	return isApostrophe(cells, at) && inWord(at-1) && inWord(at+1)
}
