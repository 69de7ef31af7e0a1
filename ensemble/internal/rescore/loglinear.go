package rescore

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
)

// rememberedAnalogies is enough for the games in play, and stays in the processor's cache.
const rememberedAnalogies = 1 << 11

// LogLinear scores a word by a weighted sum of its evidence.
type LogLinear struct {
	Weights   Evidence
	relatives *relatives.Index
	analogies *lru.Cache[string, relatives.Analogies] // of the latest words: after a miss, most come up again
	speller   *spellerMemory                          // or nil
}

// ByAnalogy returns the scorer that needs no network.
func ByAnalogy(index *relatives.Index) LogLinear {
	analogies, _ := lru.New[string, relatives.Analogies](rememberedAnalogies) // it fails only for a size below 1
	return LogLinear{Weights: fittedWeights().Analogy, relatives: index, analogies: analogies}
}

// BySpeller returns the scorer that adds the speller to analogy.
func BySpeller(index *relatives.Index, speller *neural.Speller) LogLinear {
	l := ByAnalogy(index)
	l.Weights, l.speller = fittedWeights().Speller, newSpellerMemory(speller)
	return l
}

// Capacity is low, since twice as many foretell the letters no better.
func (LogLinear) Capacity() int { return 32 }

// Evidence returns each candidate's.
func (l LogLinear) Evidence(candidates []*candidate.Word) []Evidence {
	evidence := make([]Evidence, len(candidates))
	for i, c := range candidates {
		evidence[i] = evidenceOf(c.Score, len(c.Letters), l.analogiesOf(c.Letters))
	}
	if l.speller != nil {
		for i, score := range l.speller.score(candidates) {
			evidence[i][NetworkTerm] = score
		}
	}
	return evidence
}

func (l LogLinear) analogiesOf(word []game.Letter) relatives.Analogies {
	analogies, known := l.analogies.Get(string(word))
	if !known {
		analogies = l.relatives.Analogies(word)
		l.analogies.Add(string(word), analogies)
	}
	return analogies
}

// LogFactors returns each candidate's new score less its old one.
func (l LogLinear) LogFactors(candidates []*candidate.Word) []float64 {
	factors := make([]float64, len(candidates))
	for i, evidence := range l.Evidence(candidates) {
		factors[i] = l.Weights.Dot(evidence) - candidates[i].Score
	}
	return factors
}
