package words

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
)

// Phrase is an entry of a file that was cut into several words, such as "red fox", "don't" or "x-ray".
type Phrase struct {
	Text   string  // spelled as [game.Game.Secret] gives it
	Weight float64 // positive, and on the scale of [List.Weight]
}

// Phrases returns the entries that were cut into several words, sorted by their text. Every word of
// them is listed. Do not change the slice.
func (l *List) Phrases() []Phrase { return l.phrases }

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
