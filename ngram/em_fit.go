package ngram

import (
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/selfplay"
	"github.com/hangman/hangman/words"
)

// Each of these trades the time to build [EM] against the precision of its weights.
const (
	emGames     = 250  // validation words played, at most; each gives some 60 samples
	emRounds    = 200  // at most
	emTolerance = 1e-4 // fitting ends when no weight moves by more
)

// emSample is one blank of a validation word, with what each order predicted there.
type emSample struct {
	chance    [maxWindow]float64 // that each order gave the letter that was there
	hasCounts [maxWindow]bool    // whether the order had a count for any open letter
}

// samples plays validation words, so that the weights are fitted to the boards that games lead to.
func (e *EM) samples(validation *words.List) (samples []emSample) {
	games := min(validation.Len(), emGames)
	for i := range games {
		secret := validation.Word(i * validation.Len() / games) // evenly spread, as the list is sorted
		selfplay.Word(secret, func(word game.Pattern, guessed game.LetterSet) game.Letter {
			open, wrong := e.ranker.alphabet.All()&^guessed, guessed&^game.SetOf(secret)
			for at, orders := range e.blanks(word, open, wrong) {
				// A letter that no order expects is impossible under any weights, and says nothing about them.
				if s := newEMSample(orders, secret[at], open); slices.Max(s.chance[:]) > 0 {
					samples = append(samples, s)
				}
			}
			return e.guess([]game.Pattern{word}, open, wrong).Letter
		})
	}
	return samples
}

func newEMSample(orders []windowScores, hidden game.Letter, open game.LetterSet) (s emSample) {
	for i := range orders {
		if total := orders[i].total(open); total > 0 {
			s.chance[i], s.hasCounts[i] = orders[i][hidden]/total, true
		}
	}
	return s
}

// mix returns the weighted sum of the sample's chances, and the total weight of the orders that have counts. The
// sample's likelihood is chance/weight.
func (s *emSample) mix(weights *orderWeights) (chance, weight float64) {
	for i, w := range weights {
		if s.hasCounts[i] {
			chance += float64(w * s.chance[i]) // the conversion forbids a fused multiply-add, which rounds differently
			weight += w
		}
	}
	return chance, weight
}

// emFit returns the weights under which the samples are likeliest.
func emFit(samples []emSample, weights orderWeights) orderWeights {
	if len(samples) == 0 {
		return weights
	}
	for range emRounds {
		next, moved := emStep(samples, weights), 0.0
		for i := range next {
			moved = max(moved, math.Abs(next[i]-weights[i]))
		}
		if weights = next; moved < emTolerance {
			break
		}
	}
	return weights
}

// emStep is one round of expectation-maximisation, which never lowers the likelihood.
//
// The model draws orders by weight until it gets an order that has counts at the blank, and that order draws the
// letter. An order's new weight is its share of the expected draws. Draws of an order without counts are included, so
// that a high order is not marked down merely for seldom having a window.
func emStep(samples []emSample, weights orderWeights) orderWeights {
	var draws orderWeights
	for k := range samples {
		s := &samples[k]
		chance, weight := s.mix(&weights)
		for i, w := range weights {
			if s.hasCounts[i] {
				draws[i] += w * s.chance[i] / chance
			} else {
				draws[i] += w / weight
			}
		}
	}
	return draws.normalised()
}

func (w orderWeights) normalised() orderWeights {
	total := 0.0
	for _, x := range w {
		total += x
	}
	for i := range w {
		w[i] /= total
	}
	return w
}
