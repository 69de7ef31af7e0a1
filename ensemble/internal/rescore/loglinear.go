package rescore

import (
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
)

// The sizes of a scorer's caches. The cache of analogies is large enough for the games in play, and small enough to
// stay in the processor's cache.
const (
	rememberedAnalogies = 1 << 12
	rememberedSpellings = 1 << 15
)

// LogLinear scores a word by a weighted sum of its evidence.
type LogLinear struct {
	Weights   Evidence
	analogies appraisal[relatives.Analogies]
	spellings appraisal[neural.Spelling] // or nil
}

// ByAnalogy returns the scorer that needs no network.
func ByAnalogy(index *relatives.Index) LogLinear {
	analogies := remembered(rememberedAnalogies, func(candidates []*candidate.Word) []relatives.Analogies {
		found := make([]relatives.Analogies, len(candidates))
		for i, c := range candidates {
			found[i] = index.Analogies(c.Letters)
		}
		return found
	})
	return LogLinear{Weights: fittedWeights().Analogy, analogies: analogies}
}

// BySpeller returns the scorer that adds the speller to analogy.
func BySpeller(index *relatives.Index, speller *neural.Speller) LogLinear {
	l := ByAnalogy(index)
	l.Weights, l.spellings = fittedWeights().Speller, remembered(rememberedSpellings, speller.ScoreCandidates)
	return l
}

// Capacity implements [Scorer]. It is low, since scoring twice as many words wins less than 0.1% more games.
func (LogLinear) Capacity() int { return 20 }

// Evidence returns the evidence for each candidate.
func (l LogLinear) Evidence(candidates []*candidate.Word) []Evidence {
	evidence := make([]Evidence, len(candidates))
	for i, analogies := range l.analogies(candidates) {
		evidence[i] = evidenceOf(candidates[i].Score, len(candidates[i].Letters), analogies)
	}
	if l.spellings != nil {
		for i, spelling := range l.spellings(candidates) {
			evidence[i][NetworkTerm] = (spelling.Forward + spelling.Backward) / 2
		}
	}
	return evidence
}

// LogFactors returns each candidate's new score less its old one.
func (l LogLinear) LogFactors(candidates []*candidate.Word) []float64 {
	factors := make([]float64, len(candidates))
	for i, evidence := range l.Evidence(candidates) {
		factors[i] = l.Weights.Dot(evidence) - candidates[i].Score
	}
	return factors
}
