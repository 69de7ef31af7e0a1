package rescore

import (
	_ "embed" // for the fitted weights
	"encoding/json"
	"sync"

	"github.com/hangman/hangman/internal/spelling/relatives"
)

// Evidence is what is known about a made-up word, or the weight of each of those terms. A word's new score is
// the weighted sum.
type Evidence [NetworkTerm + 1]float64

// The terms of the evidence.
const (
	kneserNeyTerm = iota // the word's log-probability under the models that proposed it
	lengthTerm           // that times its length: the models are too sure of themselves on short words
	analogyTerms         // the first of those of its analogies, by direction
	// NetworkTerm is its log-probability under the speller, or the ranker's verdict, or 0. It comes last.
	NetworkTerm = analogyTerms + 2*termsPerAnalogy
)

const termsPerAnalogy = 4

// LongestRisky is the longest word that is lost often enough for rescoring to matter. The weights are fitted on
// words up to that length, and a longer one is weighed as if it had it.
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

// Weights is the content of loglinear.json, which `make fit` writes. Each is named for its network term.
type Weights struct {
	Analogy Evidence `json:"analogy"` // which has none
	Speller Evidence `json:"speller"`
	Ranker  Evidence `json:"ranker"`
}

var fittedWeights = sync.OnceValue(func() (w Weights) {
	if err := json.Unmarshal(weightsJSON, &w); err != nil {
		panic("rescore: loglinear.json: " + err.Error()) // it is part of the program
	}
	return w
})
