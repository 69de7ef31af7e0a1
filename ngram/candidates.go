package ngram

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordmodel"
)

// Candidate is a word that fits a board.
type Candidate struct {
	Letters []game.Letter // shared: do not change them
	// Chance is the probability that it is the secret. It is 0 for a listed word that only stands
	// in for unlisted ones like it.
	Chance float64
	// Weight is its share of the sample, which covers the words that it stands for too.
	Weight float64
	// Score is a made-up word's log-probability, before any board: the mean over both directions.
	Score  float64
	Listed bool
}

// Candidates is a weighted sample of the words that fit a board. The weights sum to one.
type Candidates []Candidate

// LetterChances returns the probability that each letter is in the word, indexed by letter.
func (c Candidates) LetterChances() []float64 { return c.internal().LetterChances() }

// Entropy estimates the uncertainty about the word, in nats, counting the words left out of the sample.
func (c Candidates) Entropy() float64 { return c.internal().Entropy() }

// Thin returns a sample of about the given size, or smaller, that weighs each letter the same on average.
func (c Candidates) Thin(size int) Candidates { return exported(c.internal().Thin(size)) }

// internal returns a copy in the engine's own type, which unlike this one is free to change.
func (c Candidates) internal() wordmodel.Candidates {
	converted := make(wordmodel.Candidates, len(c))
	for i := range c {
		converted[i] = wordmodel.Candidate(c[i])
	}
	return converted
}

func exported(c wordmodel.Candidates) Candidates {
	converted := make(Candidates, len(c))
	for i := range c {
		converted[i] = Candidate(c[i])
	}
	return converted
}
