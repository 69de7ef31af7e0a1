package words

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words/internal/format"
)

// Phrase is an entry of a file that was cut into several words, such as "red fox", "don't" or "x-ray".
type Phrase struct {
	Text   string  // spelled as [game.Game.Secret] gives it
	Weight float64 // positive, and on the scale of [List.Weight]
}

// Phrases returns the entries that were cut into several words, sorted by their text. Every word of
// them is listed. Do not change the slice.
func (l *List) Phrases() []Phrase { return l.phrases }

// OnlyInPhrases reports whether a listed word is no entry of its own, as "red" is not in a file of "fox" and "red fox".
func (l *List) OnlyInPhrases(word string) bool { return l.partsOnly[word] }

func partsOnly(alphabet game.Alphabet, phrases []Phrase, entries []format.Entry) map[string]bool {
	parts := map[string]bool{}
	for _, phrase := range phrases {
		for word := range letterRuns(phrase.Text) {
			parts[word] = true
		}
	}
	for i := 0; i < len(entries) && len(parts) > 0; i++ {
		delete(parts, strings.Trim(alphabet.Fold(entries[i].Text), wordBreaks))
	}
	return parts
}

// playablePhrases spells phrases as secrets, sorts them and merges repeats. It leaves out those that
// cannot be played, whose words were counted as skipped.
func playablePhrases(alphabet game.Alphabet, phrases []Phrase) []Phrase {
	var playable []Phrase
	for _, phrase := range phrases {
		if g, err := game.New(alphabet, phrase.Text, game.DefaultLives); err == nil {
			playable = append(playable, Phrase{g.Secret(), phrase.Weight})
		}
	}
	slices.SortFunc(playable, func(a, b Phrase) int {
		return cmp.Or(strings.Compare(a.Text, b.Text), cmp.Compare(b.Weight, a.Weight))
	})
	return slices.CompactFunc(playable, func(a, b Phrase) bool { return a.Text == b.Text })
}

func (l *List) containsAll(phrase string) bool {
	var letters []game.Letter
	for word := range letterRuns(phrase) {
		letters = letters[:0]
		for _, r := range word {
			letter, known := l.alphabet.Letter(r)
			if !known {
				return false
			}
			letters = append(letters, letter)
		}
		if !l.Contains(letters) {
			return false
		}
	}
	return true
}
