package ngram

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/game"
)

const (
	// baseVowels are those of Latin, Cyrillic and Greek, less any that is another one with an accent.
	baseVowels = "aeiouæøœıə" + "аеиоуыэюяієәөүұ" + "αεηιουω"
	// accentedConsonants are written as a vowel with an accent, but are not vowels.
	accentedConsonants = "йў"
)

// vowelsOf returns an alphabet's vowels. Other scripts than Latin, Cyrillic and Greek have none.
func vowelsOf(alphabet game.Alphabet) (vowels game.LetterSet) {
	for l := range alphabet.All().Letters() {
		r := alphabet.Rune(l)
		base := []rune(norm.NFD.String(string(r)))[0]
		if strings.ContainsRune(baseVowels, base) && !strings.ContainsRune(accentedConsonants, r) {
			vowels = vowels.With(l)
		}
	}
	return vowels
}

// vowelShare returns the share of a word, or of a pattern with its blanks, that shows vowels.
func vowelShare(word []game.Letter, vowels game.LetterSet) float64 {
	count := 0
	for _, l := range word {
		if vowels.Has(l) {
			count++
		}
	}
	return float64(count) / float64(len(word))
}
