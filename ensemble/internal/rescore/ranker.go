package rescore

import (
	"math"

	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// cascade screens every word with the ranker alone, and judges a shortlist again with the speller.
type cascade struct{ screen, final *judge }

// ByRanker returns the scorer of a checkpoint that has a ranker.
func ByRanker(ranker *neural.Ranker, speller *neural.Speller) Scorer {
	return cascade{newJudge(ranker, nil), newJudge(ranker, speller)}
}

// Capacity is high, since screening is cheap, and can find a word that the n-gram models rank far down.
func (cascade) Capacity() int { return 64 }

func (c cascade) LogFactors(candidates []*candidate.Word) []float64 {
	screened, factors := c.screen.verdicts(candidates), make([]float64, len(candidates))
	for i, verdict := range screened {
		factors[i] = float64(verdict)
	}
	places := neural.Shortlist(candidates, screened)
	if len(places) < 2 {
		return factors
	}
	shortlist := make([]*candidate.Word, len(places))
	for i, at := range places {
		shortlist[i] = candidates[at]
	}
	final := c.final.verdicts(shortlist)

	// The two verdicts differ by a constant. It is chosen so that the lower half of the shortlist keeps
	// its weight beside the words left out, which that half resembles most.
	before, after := 0.0, 0.0
	for i := len(places) / 2; i < len(places); i++ {
		before += shortlist[i].Chance * math.Exp(factors[places[i]])
		after += shortlist[i].Chance * math.Exp(float64(final[i]))
	}
	shift := math.Log(before / after)
	for i, at := range places {
		factors[at] = float64(final[i]) + shift
	}
	return factors
}
