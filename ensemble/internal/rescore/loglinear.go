package rescore

import (
	_ "embed" // for the fitted weights
	"encoding/json"
	"math"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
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

// rememberedStrengths is enough for the games in play, and stays in the processor's cache.
const rememberedStrengths = 1 << 11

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
	Weights   Evidence
	relatives *relatives.Index
	strengths *lru.Cache[string, float64] // of the latest words: after a miss, most come up again
	speller   *spellerMemory              // or nil
}

// ByAnalogy returns the scorer that needs no network.
func ByAnalogy(index *relatives.Index) LogLinear {
	strengths, _ := lru.New[string, float64](rememberedStrengths) // it fails only for a size below 1
	return LogLinear{Weights: fittedWeights().Analogy, relatives: index, strengths: strengths}
}

// BySpeller returns the scorer that adds the speller to analogy.
func BySpeller(index *relatives.Index, speller *neural.Speller) LogLinear {
	l := ByAnalogy(index)
	l.Weights, l.speller = fittedWeights().Speller, newSpellerMemory(speller)
	return l
}

// Capacity is low, since with the speller most of a game's time is in proportion to it.
func (LogLinear) Capacity() int { return 64 }

// Evidence returns each candidate's.
func (l LogLinear) Evidence(candidates []*candidate.Word) []Evidence {
	evidence := make([]Evidence, len(candidates))
	for i, c := range candidates {
		evidence[i] = analogyEvidence(c.Score, l.strength(c.Letters))
	}
	if l.speller != nil {
		for i, score := range l.speller.score(candidates) {
			evidence[i][SpellerTerm] = score
		}
	}
	return evidence
}

// analogyEvidence returns the terms that need no speller.
func analogyEvidence(score, strength float64) Evidence {
	return Evidence{
		kneserNeyTerm: score,
		analogyTerm:   math.Log(strength + weakestAnalogy),
		sureRuleTerm:  -math.Log(1 - strength + leastException),
	}
}

func (l LogLinear) strength(word []game.Letter) float64 {
	strength, known := l.strengths.Get(string(word))
	if !known {
		strength = l.relatives.Analogy(word)
		l.strengths.Add(string(word), strength)
	}
	return strength
}

// LogFactors returns each candidate's new score less its old one.
func (l LogLinear) LogFactors(candidates []*candidate.Word) []float64 {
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
