// Package candidate holds weighted samples of the words that fit a pattern.
package candidate

import (
	"math"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/resample"
)

// Word is a word that fits a board, or the words of a phrase end to end.
//
// A sample cannot hold every word that fits, so one of its words may also stand for others that were left
// out. Weight counts those too, and Chance does not.
type Word struct {
	Letters []game.Letter // shared: do not change them
	// Chance is the probability that this very word is the secret.
	Chance float64
	// Weight is the probability that the secret is this word, or one that it stands for.
	Weight float64
	// Score is a made-up word's log-probability under the Kneser-Ney models, before any board is seen.
	Score float64
	// Listed says that the word is in the lexicon or among the preferred words. Otherwise it is made up.
	Listed bool
	// Rare says that the word is listed only as a rare token of running text, which may be no word at all.
	Rare bool
}

// IsMadeUp reports whether the word is not listed.
func (w Word) IsMadeUp() bool { return !w.Listed }

// Set is a weighted sample of the words that fit a board, each once.
type Set []Word

// Normalise scales the weights and chances so that the weights sum to one, and returns the weights' former sum.
func (c Set) Normalise() (total float64) {
	for i := range c {
		total += c[i].Weight
	}
	for i := range c {
		c[i].Weight, c[i].Chance = c[i].Weight/total, c[i].Chance/total
	}
	return total
}

// Scale multiplies the words' weights and chances.
func (c Set) Scale(factor float64) {
	for i := range c {
		c[i].Weight *= factor
		c[i].Chance *= factor
	}
}

// LetterChances returns the probability that each letter is in the word, indexed by letter.
func (c Set) LetterChances() []float64 {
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
func (c Set) Entropy() float64 {
	entropy, weight := 0.0, math.SmallestNonzeroFloat64
	for i := range c {
		if c[i].Chance > 0 {
			entropy, weight = entropy-c[i].Weight*math.Log(c[i].Chance), weight+c[i].Weight
		}
	}
	return max(entropy/weight, 0)
}

// Thin resamples the set to about the given size, or smaller. On average, each letter keeps its chance of being in the
// word. The weights must sum to one.
func (c Set) Thin(size int) Set {
	weights := make([]float32, len(c))
	for i := range c {
		weights[i] = float32(c[i].Weight)
	}
	sample := resample.Append(make([]resample.Kept, 0, min(len(c), size+size/8)), weights, max(size, 1), uint64(len(c)))
	kept := make(Set, len(sample))
	for i, item := range sample {
		kept[i] = c[item.Index]
		kept[i].Weight *= float64(item.Boost)
	}
	kept.Normalise()
	return kept
}
