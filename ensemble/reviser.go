package ensemble

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/hangman/hangman/ngram"
)

const (
	// revised is how many of a word's likeliest made-up candidates are scored again. Most of hybrid's
	// time is in proportion to it.
	revised = 64
	// minMadeUp is the weight that made-up words need for that to be worth its time. With less, the
	// listed words decide the move.
	minMadeUp = 0.3
	// likeness is how far a sampled word's evidence holds for the other words that it stands for.
	// Less than all of it keeps one lucky draw from swaying a guess.
	likeness = 0.4
)

// trust weighs the evidence for a word. Its values are near a log-linear fit of which candidate was the
// secret, on the benchmark's dev words and held-out built-in words together.
type trust struct{ chains, analogy, speller float64 }

var (
	ngramTrust  = trust{chains: 0.72, analogy: 0.45}
	hybridTrust = trust{chains: 0.2, analogy: 0.37, speller: 0.72}
)

// analogyEvidence puts an analogy's strength on the scale of a log-probability; its numbers are from
// the same fit. It climbs steeply near 1, since a rule that nearly always holds all but proves the word.
func analogyEvidence(strength float64) float64 {
	return math.Log(strength+0.0004) - 4.5*math.Log(1.02-strength)
}

// reviser reweighs made-up candidates by evidence that is too dear to guide the search for them.
// Listed words are left alone, since their own counts would flatter them.
type reviser struct {
	model   *ngram.Model
	trust   trust
	speller *spellerMemory // nil for ngram
}

// reweigh shares the made-up candidates' weight out anew, and reports whether it did.
func (r reviser) reweigh(candidates ngram.Candidates) (bool, error) {
	madeUp, weight := make([]*ngram.Candidate, 0, len(candidates)), 0.0
	for i := range candidates {
		if c := &candidates[i]; !c.Listed {
			madeUp, weight = append(madeUp, c), weight+c.Weight
		}
	}
	if weight < minMadeUp || len(madeUp) == 1 {
		return false, nil
	}
	slices.SortFunc(madeUp, func(a, b *ngram.Candidate) int { return cmp.Compare(b.Chance, a.Chance) })
	factors, total := r.factors(madeUp), 0.0
	for i, c := range madeUp {
		total += factors[i] * c.Weight
	}
	if !(total > 0) {
		return false, errors.New("the speller's weights are out of range: its output is not a number")
	}
	for i, c := range madeUp {
		c.Weight *= factors[i] * weight / total
		c.Chance *= factors[i] * weight / total
	}
	return true, nil
}

// factors returns what each candidate's weight is to be multiplied by, up to a common scale. The
// candidates come likeliest first, and those too unlikely to score take after the last half that are.
func (r reviser) factors(madeUp []*ngram.Candidate) []float64 {
	factors, scored := make([]float64, len(madeUp)), min(len(madeUp), revised)
	if r.speller != nil {
		copy(factors, r.speller.score(madeUp[:scored]))
	}
	for i, c := range madeUp[:scored] {
		factors[i] = r.trust.speller*factors[i] + r.trust.analogy*analogyEvidence(r.model.Analogy(c.Letters)) + (r.trust.chains-1)*c.Score
	}
	top, before, after := slices.Max(factors[:scored]), 0.0, 0.0
	for i, c := range madeUp[:scored] {
		if factors[i] = math.Exp(factors[i] - top); i >= scored/2 {
			before, after = before+c.Weight, after+c.Weight*factors[i]
		}
	}
	for i, c := range madeUp {
		own := 0.0 // the share of its weight that its own factor applies to
		if i < scored {
			own = likeness + (1-likeness)*min(c.Chance/c.Weight, 1)
		}
		factors[i] = own*factors[i] + (1-own)*after/before
	}
	return factors
}
