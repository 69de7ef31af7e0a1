package main

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// minAbbreviation is the least frequency at which a token without a vowel, such as "tv", is a word.
const minAbbreviation = 1e-5

// words turns tokens into words of the alphabet, with their frequencies. A token is cut at its
// apostrophes, as a board is, and tokens that fold to one word add up.
func (r recipe) words(tokens []token) map[string]float64 {
	known := r.Alphabet.String() + r.Accents + "'"
	short := strings.Fields(r.Short)
	frequencies := map[string]float64{}
	for _, t := range tokens {
		if strings.Trim(t.text, known) != "" || r.stutters(t.text) {
			continue
		}
		for part := range strings.SplitSeq(t.text, "'") {
			word := r.Alphabet.Fold(part)
			if slices.Contains(short, word) || r.looksLikeWord(word, t.frequency) {
				frequencies[word] += t.frequency
			}
		}
	}
	return frequencies
}

// stutters reports whether a token has a letter three times in a row, as in "nooo". German compounds
// such as "Schifffahrt" may, with a consonant inside the word.
func (r recipe) stutters(text string) bool {
	const minCompound = 8 // letters
	runes := []rune(text)
	for i := 2; i < len(runes); i++ {
		if runes[i] != runes[i-1] || runes[i] != runes[i-2] {
			continue
		}
		inside := i > 2 && i+1 < len(runes) && runes[i+1] != runes[i]
		compound := r.TripleConsonants && inside && len(runes) >= minCompound && !strings.ContainsRune(r.Vowels, runes[i])
		if !compound {
			return true
		}
	}
	return false
}

func (r recipe) looksLikeWord(word string, frequency float64) bool {
	length := utf8.RuneCountInString(word)
	if length < 2 || length > game.MaxWordLength {
		return false
	}
	return strings.ContainsAny(word, r.Vowels) || frequency >= minAbbreviation
}
