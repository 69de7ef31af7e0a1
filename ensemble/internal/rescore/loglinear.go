package rescore

import (
	"math"

	"github.com/hangman/hangman/internal/analogy"
	"github.com/hangman/hangman/internal/neural"
	"github.com/hangman/hangman/internal/wordmodel"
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

// logLinear is a weighted sum of the evidence for a word.
type logLinear struct {
	rules   *analogy.Rules
	trust   trust
	speller *spellerMemory // nil for ngram
}

// ByAnalogy returns the scorer that needs no network.
func ByAnalogy(rules *analogy.Rules) Scorer { return logLinear{rules: rules, trust: ngramTrust} }

// BySpeller returns the scorer that adds the speller to analogy.
func BySpeller(rules *analogy.Rules, speller *neural.Speller) (Scorer, error) {
	memory, err := newSpellerMemory(speller)
	return logLinear{rules, hybridTrust, memory}, err
}

func (l logLinear) LogFactors(candidates []*wordmodel.Candidate) []float64 {
	factors := make([]float64, len(candidates))
	if l.speller != nil {
		factors = l.speller.score(candidates)
	}
	for i, c := range candidates {
		factors[i] = l.trust.speller*factors[i] + l.trust.analogy*analogyEvidence(l.rules.Strength(c.Letters)) + (l.trust.chains-1)*c.Score
	}
	return factors
}
