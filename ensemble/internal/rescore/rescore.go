// Package rescore is the player's second stage: it weighs the likeliest made-up words again, by evidence
// that is too dear to guide the search for them.
package rescore

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/internal/wordmodel"
)

const (
	// minMadeUp is the weight that made-up words need for that to be worth its time. With less, the
	// listed words decide the move.
	minMadeUp = 0.3
	// likeness is how far a sampled word's evidence holds for the other words that it stands for.
	// Less than all of it keeps one lucky draw from swaying a guess.
	likeness = 0.4
)

// Scorer judges made-up words. It is safe for concurrent use.
type Scorer interface {
	// LogFactors returns the log of what each candidate's chance is to be multiplied by, up to a
	// constant that they all share.
	LogFactors(candidates []*wordmodel.Candidate) []float64
	// Capacity is how many of a word's likeliest made-up candidates are worth the scorer's time.
	Capacity() int
}

// Belief rescores each word of a belief, and reports whether any changed.
func Belief(b *propose.Belief, scorer Scorer) (changed bool, err error) {
	for _, candidates := range b.Words {
		reweighed, err := Word(candidates, scorer)
		if err != nil {
			return false, err
		}
		changed = changed || reweighed
	}
	if changed {
		b.Update()
	}
	return changed, nil
}

// Word shares the weight of one word's made-up candidates out anew, and reports whether it did. Listed
// words are left alone, since their own counts would flatter them.
func Word(candidates wordmodel.Candidates, scorer Scorer) (bool, error) {
	madeUp, weight := make([]*wordmodel.Candidate, 0, len(candidates)), 0.0
	for i := range candidates {
		if c := &candidates[i]; !c.Listed {
			madeUp, weight = append(madeUp, c), weight+c.Weight
		}
	}
	if weight < minMadeUp || len(madeUp) == 1 {
		return false, nil
	}
	slices.SortFunc(madeUp, func(a, b *wordmodel.Candidate) int { return cmp.Compare(b.Chance, a.Chance) })
	factors := spread(madeUp, scorer.LogFactors(madeUp[:min(len(madeUp), scorer.Capacity())]))
	total := 0.0
	for i, c := range madeUp {
		total += factors[i] * c.Weight
	}
	if !(total > 0) {
		return false, errors.New("the network's weights are out of range: its output is not a number")
	}
	for i, c := range madeUp {
		c.Weight *= factors[i] * weight / total
		c.Chance *= factors[i] * weight / total
	}
	return true, nil
}

// spread turns the log factors of the likeliest candidates into a factor for every candidate.
//
// Most of a sample is not scored, and a scored word also carries the weight of words that it stands
// for. Both get a typical factor: the mean over the less likely half of the scored words, which they
// resemble most.
func spread(likeliestFirst []*wordmodel.Candidate, logFactors []float64) []float64 {
	factors, scored := make([]float64, len(likeliestFirst)), len(logFactors)
	top := slices.Max(logFactors)
	for i, logFactor := range logFactors {
		factors[i] = math.Exp(logFactor - top)
	}
	before, after := 0.0, 0.0
	for i := scored / 2; i < scored; i++ {
		before += likeliestFirst[i].Weight
		after += likeliestFirst[i].Weight * factors[i]
	}
	for i, c := range likeliestFirst {
		own := 0.0 // the share of its weight that its own factor applies to
		if i < scored {
			own = likeness + (1-likeness)*min(c.Chance/c.Weight, 1)
		}
		factors[i] = own*factors[i] + (1-own)*after/before
	}
	return factors
}
