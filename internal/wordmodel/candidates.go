package wordmodel

import (
	"math"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/resample"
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

// Normalise scales candidates so that their weights sum to one.
func Normalise(c Candidates) Candidates {
	c, _ = c.normalise()
	return c
}

// Scale multiplies candidates' weights and chances.
func Scale(c Candidates, factor float64) {
	for i := range c {
		c[i].Weight *= factor
		c[i].Chance *= factor
	}
}

// normalise also returns what the weights summed to.
func (c Candidates) normalise() (_ Candidates, total float64) {
	for i := range c {
		total += c[i].Weight
	}
	for i := range c {
		c[i].Weight, c[i].Chance = c[i].Weight/total, c[i].Chance/total
	}
	return c, total
}

// LetterChances returns the probability that each letter is in the word, indexed by letter.
func (c Candidates) LetterChances() []float64 {
	chances := make([]float64, game.MaxLetters)
	for i := range c {
		for l := range game.SetOf(c[i].Letters).Letters() {
			chances[l] += c[i].Weight
		}
	}
	for l := range chances {
		chances[l] = min(chances[l], 1) // rounding can pass it
	}
	return chances
}

// Entropy estimates the uncertainty about the word, in nats, counting the words left out of the sample.
func (c Candidates) Entropy() float64 {
	entropy, weight := 0.0, math.SmallestNonzeroFloat64
	for i := range c {
		if c[i].Chance > 0 {
			entropy, weight = entropy-c[i].Weight*math.Log(c[i].Chance), weight+c[i].Weight
		}
	}
	return max(entropy/weight, 0)
}

// Thin returns a sample of about the given size, or smaller, that weighs each letter the same on average.
func (c Candidates) Thin(size int) Candidates {
	weights := make([]float32, len(c))
	for i := range c {
		weights[i] = float32(c[i].Weight)
	}
	resampler, kept := resample.New(weights, max(size, 1), uint64(len(c))), make(Candidates, 0, min(len(c), size+size/8))
	for i, weight := range weights {
		if resampler.Keeps(weight) {
			kept = append(kept, c[i])
			kept[len(kept)-1].Weight *= resampler.Boost(weight)
		}
	}
	return Normalise(kept)
}
