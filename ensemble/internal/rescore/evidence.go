package rescore

import (
	_ "embed" // for the fitted weights
	"encoding/json"
	"sync"

	"github.com/hangman/hangman/internal/spelling/relatives"
)

// Evidence holds the terms that describe a made-up word, or a weight for each term. A word's new score is the weighted
// sum of its terms.
type Evidence [NetworkTerm + 1]float64

// The terms of the evidence.
const (
	kneserNeyTerm = iota // the word's log-probability under the Kneser-Ney models
	lengthTerm           // kneserNeyTerm times the length: the models are overconfident on short words
	analogyTerms         // the first analogy term; each direction has termsPerAnalogy of them
	// NetworkTerm is the word's log-probability under the speller, or the ranker's verdict, or 0. It comes last.
	NetworkTerm = analogyTerms + 2*termsPerAnalogy
)

const termsPerAnalogy = 4

// LongestRisky is the greatest length at which words are lost often enough for rescoring to matter. The weights are
// fitted on words up to that length, and a longer word is weighed as if it were that long.
const LongestRisky = 10

// evidenceOf returns the terms that need no network.
func evidenceOf(score float64, letters int, analogies relatives.Analogies) Evidence {
	length := float64(min(letters, LongestRisky)) / LongestRisky
	evidence := Evidence{kneserNeyTerm: score, lengthTerm: score * length}
	for d, a := range analogies {
		support := a.Support * length // a short word has relatives by chance
		terms := [termsPerAnalogy]float64{a.Confidence, a.Reverse, a.Pairs, support}
		copy(evidence[analogyTerms+d*termsPerAnalogy:], terms[:])
	}
	return evidence
}

// Dot returns the sum of the products of the terms.
func (e Evidence) Dot(other Evidence) (sum float64) {
	for i := range e {
		sum += e[i] * other[i]
	}
	return sum
}

//go:embed loglinear.json
var weightsJSON []byte

// Weights is the content of loglinear.json, which `make fit` writes. It has a set of weights for each scorer.
type Weights struct {
	Analogy Evidence `json:"analogy"` // with no network term
	Speller Evidence `json:"speller"`
	Ranker  Evidence `json:"ranker"`
}

var fittedWeights = sync.OnceValue(func() (w Weights) {
	if err := json.Unmarshal(weightsJSON, &w); err != nil {
		panic("rescore: loglinear.json: " + err.Error()) // it is part of the program
	}
	return w
})
