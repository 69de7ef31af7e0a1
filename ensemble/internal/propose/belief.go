package propose

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordmodel"
)

// doubt is the least chance that a sample leaves of being wrong: it proves nothing.
const doubt = 1e-4

// Belief is a weighted sample of the secrets that fit a board.
type Belief struct {
	Board game.Board
	// Letters ranks the open letters by their chance of being in a blank. One is 1 only if that is certain.
	Letters []game.Ranked
	// Entropy is the uncertainty about the secret, in nats.
	Entropy float64
	// Listed is the chance that the secret is listed. Listed words that stand in for unlisted ones do not count.
	Listed float64
	// Exact says that the sample is every secret that the prior allows.
	Exact bool
	// Usage says that the English usage layer had a part in it.
	Usage bool
	// Words holds the candidates that may be rescored, for each of some words of the board. After a change
	// to their weights, call [Belief.Update].
	Words []wordmodel.Candidates

	// secrets are the words that fit pattern. In a phrase, that is only the board's blanks.
	secrets wordmodel.Candidates
	pattern game.Pattern
	slots   []*slot
	phrase  *phrase // nil for a single word
	model   *wordmodel.Model
}

// Update takes up the weights in Words.
func (b *Belief) Update() {
	if b.phrase != nil {
		b.phrase.reweigh(b.Words)
		b.secrets, b.Words = b.phrase.infer()
	}
	b.weigh()
}

// weigh works out what follows from the secrets' weights.
func (b *Belief) weigh() {
	var chances [game.MaxLetters]float64
	open := b.Board.Open()
	inAll := open
	b.Listed = 0
	for i := range b.secrets {
		c := &b.secrets[i]
		hidden := hiddenLetters(c.Letters, b.pattern)
		inAll &= hidden
		for l := range hidden.Letters() {
			chances[l%game.MaxLetters] += c.Weight
		}
		if c.Listed && c.Chance > 0 {
			b.Listed += c.Weight
		}
	}
	certain := b.Exact || open.Len() == 1
	for l := range open.Letters() {
		chances[l] = temper(chances[l], certain, inAll.Has(l))
	}
	b.Letters = game.Rank(chances[:], open)
	b.Entropy = b.secrets.Entropy()
}

// temper keeps a sample's chance away from 0 and 1, and an exact one from being rounded to either side of 1.
func temper(chance float64, exact, always bool) float64 {
	const rounding = 1e-12
	switch {
	case !exact:
		return doubt + (1-2*doubt)*min(chance, 1)
	case always:
		return 1
	}
	return min(chance, 1-rounding)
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

// Lead returns how much likelier the best letter is than the next.
func (b *Belief) Lead() float64 {
	if len(b.Letters) == 1 {
		return 1
	}
	return b.Letters[0].Score - b.Letters[1].Score
}

// Chance returns an open letter's chance of being in a blank.
func (b *Belief) Chance(letter game.Letter) float64 {
	return b.Letters[slices.IndexFunc(b.Letters, func(r game.Ranked) bool { return r.Letter == letter })].Score
}

// SurelyListed reports whether the secret is all but surely listed, and the sample holds every such secret.
func (b *Belief) SurelyListed() bool { return b.Listed > 0.99 && (b.phrase == nil || b.Exact) }

// IsPhrase reports whether the board has several words.
func (b *Belief) IsPhrase() bool { return len(b.slots) > 1 }

// Blanks returns the number of blanks on the board.
func (b *Belief) Blanks() int { return strings.Count(b.Board.Pattern(), string(blankRune)) }

// Size returns the number of secrets in the sample.
func (b *Belief) Size() int { return len(b.secrets) }

// LongestWord returns the length of the board's longest word.
func (b *Belief) LongestWord() (length int) {
	for _, s := range b.slots {
		length = max(length, len(s.pattern))
	}
	return length
}
