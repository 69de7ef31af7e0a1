package rescore

import (
	_ "embed" // for the fitted weights
	"encoding/json"
	"math"
	"sync"

	"github.com/hangman/hangman/internal/analogy"
	"github.com/hangman/hangman/internal/neural"
	"github.com/hangman/hangman/internal/wordmodel"
)

// Evidence is what a log-linear scorer knows about a word, or its weight for each of those.
type Evidence [4]float64

// The terms of the evidence.
const (
	kneserNeyTerm = iota // the word's log-probability under the models that proposed it
	analogyTerm          // the log of its analogy's strength
	sureRuleTerm         // climbs steeply as that nears 1, since a rule that nearly always holds all but proves the word
	SpellerTerm          // its log-probability under the speller, or 0; it comes last
)

// These keep the two logs of an analogy's strength finite at 0 and at 1.
const (
	weakestAnalogy = 0.0004
	leastException = 0.02
)

//go:embed loglinear.json
var weightsJSON []byte

// Weights is the content of loglinear.json, which `make fit` writes.
type Weights struct {
	Analogy Evidence `json:"analogy"` // without the speller
	Speller Evidence `json:"speller"`
}

var fittedWeights = sync.OnceValue(func() (w Weights) {
	if err := json.Unmarshal(weightsJSON, &w); err != nil {
		panic("rescore: loglinear.json: " + err.Error()) // it is part of the program
	}
	return w
})

// LogLinear scores a word by a weighted sum of its evidence.
type LogLinear struct {
	Weights Evidence
	rules   *analogy.Rules
	speller *spellerMemory // or nil
}

// ByAnalogy returns the scorer that needs no network.
func ByAnalogy(rules *analogy.Rules) LogLinear {
	return LogLinear{Weights: fittedWeights().Analogy, rules: rules}
}

// BySpeller returns the scorer that adds the speller to analogy.
func BySpeller(rules *analogy.Rules, speller *neural.Speller) (LogLinear, error) {
	memory, err := newSpellerMemory(speller)
	return LogLinear{fittedWeights().Speller, rules, memory}, err
}

// Evidence returns each candidate's.
func (l LogLinear) Evidence(candidates []*wordmodel.Candidate) []Evidence {
	evidence := make([]Evidence, len(candidates))
	for i, c := range candidates {
		strength := l.rules.Strength(c.Letters)
		evidence[i][kneserNeyTerm] = c.Score
		evidence[i][analogyTerm] = math.Log(strength + weakestAnalogy)
		evidence[i][sureRuleTerm] = -math.Log(1 - strength + leastException)
	}
	if l.speller != nil {
		for i, score := range l.speller.score(candidates) {
			evidence[i][SpellerTerm] = score
		}
	}
	return evidence
}

// LogFactors returns each candidate's new score less its old one.
func (l LogLinear) LogFactors(candidates []*wordmodel.Candidate) []float64 {
	factors := make([]float64, len(candidates))
	for i, evidence := range l.Evidence(candidates) {
		factors[i] = l.Weights.Dot(evidence) - candidates[i].Score
	}
	return factors
}

// Dot returns the sum of the products of the terms.
func (e Evidence) Dot(other Evidence) (sum float64) {
	for i := range e {
		sum += e[i] * other[i]
	}
	return sum
}
