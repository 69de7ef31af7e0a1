package prior

import (
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/meaning"
)

// Likely holds the secrets that a category, a clue or a theme points to. It has a source for each form that they can be
// set in: a single word, a phrase without its spaces, one word of a phrase, and a whole phrase. See [meaning.Trust].
type Likely struct {
	Words, Joined, Parts, Phrases Source
	// Spellings maps a secret as it is played to how it is written. Where several are played alike, the likeliest wins.
	Spellings map[string]string
}

// NewLikely returns the sources for some secrets. It leaves out any secret that the alphabet cannot spell.
func NewLikely(alphabet game.Alphabet, likeliestFirst []meaning.Secret) Likely {
	var words, joined, parts, phrases tally
	spellings := make(map[string]string, len(likeliestFirst))
	isForeign := func(r rune) bool { return r == BlankRune || game.IsLetter(r) && !InWord(alphabet, r) }
	for _, secret := range likeliestFirst {
		played := alphabet.Fold(secret.Text)
		if strings.ContainsFunc(played, isForeign) {
			continue
		}
		if _, known := spellings[played]; !known {
			spellings[played] = secret.Text
		}
		text := ReadText(alphabet, played)
		if !text.IsPhrase() {
			words.add(text, secret.Weight)
			continue
		}
		phrases.add(text, secret.Weight)
		joined.add(WordText(text.Pattern), secret.Weight)
		for word := range text.Words() {
			parts.add(word, secret.Weight/float64(len(text.Shape)))
		}
	}
	// The board shows whether the secret is a phrase, so words and phrases each have a weight of 1 to share. But how
	// often a word is made from a phrase depends on how many of the secrets are phrases.
	all := words.total + phrases.total
	return Likely{
		Words: words.book(words.total), Phrases: phrases.book(phrases.total),
		Joined: joined.book(all), Parts: parts.book(all), Spellings: spellings,
	}
}

// Trusted returns the sources with their weights.
func (l Likely) Trusted(trust meaning.Trust) []Weighted {
	return []Weighted{
		{l.Words, Weights{Alone: trust.Word, InPhrase: trust.InPhrase}},
		{l.Joined, Weights{Alone: trust.Joined}},
		{l.Parts, Weights{Alone: trust.Part, InPhrase: trust.InPhrase}},
		{l.Phrases, Weights{Whole: trust.Phrase}},
	}
}
