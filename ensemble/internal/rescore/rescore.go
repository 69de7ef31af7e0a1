// Package rescore is the player's second stage: it weighs the likeliest made-up words again, by evidence
// that is too costly to guide the search for them.
package rescore

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// minMadeUp is the weight that a slot's made-up words need for rescoring to be worth its time. With less, the listed
// words decide the move.
const minMadeUp = 0.3

// Scorer judges made-up words. It is safe for concurrent use.
type Scorer interface {
	// LogFactors returns the log of what each candidate's chance is to be multiplied by, up to a
	// constant that they all share.
	LogFactors(candidates []*candidate.Word) []float64
	// Capacity is how many of a word's likeliest made-up candidates are worth the scorer's time.
	Capacity() int
}

// Belief rescores the made-up words of a belief, and reports whether any changed. Listed words are left alone,
// since their own counts would flatter them.
func Belief(b *propose.Belief, scorer Scorer) (changed bool, err error) {
	return b.Rescore(func(madeUp candidate.Set) ([]float64, error) { return factorsOf(madeUp, scorer) })
}

// factorsOf redistributes the weight of one slot's made-up words, and keeps its sum. It returns each word's factor, or
// nil if rescoring is not worth the time.
func factorsOf(madeUp candidate.Set, scorer Scorer) ([]float64, error) {
	order, weight := make([]int, len(madeUp)), 0.0
	for i := range madeUp {
		order[i] = i
		weight += madeUp[i].Weight
	}
	if weight < minMadeUp || len(madeUp) == 1 {
		return nil, nil
	}
	sortFirst(order, scorer.Capacity(), func(a, b int) int { return cmp.Compare(madeUp[b].Chance, madeUp[a].Chance) })
	ranked := make([]*candidate.Word, len(order))
	for rank, i := range order {
		ranked[rank] = &madeUp[i]
	}
	byRank := spread(ranked, scorer.LogFactors(ranked[:min(len(ranked), scorer.Capacity())]))
	total := 0.0
	for rank, word := range ranked {
		total += byRank[rank] * word.Weight
	}
	if !(total > 0) {
		return nil, errors.New("the network's weights are out of range: its output is not a number")
	}
	factors := make([]float64, len(order))
	for rank, i := range order {
		factors[i] = byRank[rank] * weight / total
	}
	return factors, nil
}

// sortFirst moves the n least items to the front, sorted, and leaves the rest in any order.
func sortFirst(items []int, n int, compare func(a, b int) int) {
	first := items[:min(n, len(items))]
	slices.SortFunc(first, compare)
	last := len(first) - 1
	for i := len(first); i < len(items); i++ {
		item := items[i]
		if compare(item, first[last]) >= 0 {
			continue
		}
		at, _ := slices.BinarySearchFunc(first, item, compare)
		items[i] = first[last]
		copy(first[at+1:], first[at:])
		first[at] = item
	}
}

// spread turns the log factors of the likeliest candidates into a factor for every candidate.
//
// Most of a sample is not scored, and a scored word also carries the weight of the unsampled words that it stands for.
// All these unscored words get a typical factor: the mean over the less likely half of the scored words, which they
// resemble most.
func spread(likeliestFirst []*candidate.Word, logFactors []float64) []float64 {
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
			own = min(c.Chance/c.Weight, 1)
		}
		factors[i] = own*factors[i] + (1-own)*after/before
	}
	return factors
}
