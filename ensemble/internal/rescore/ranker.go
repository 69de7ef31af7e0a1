package rescore

import (
	"math"

	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
)

// rememberedVerdicts is the size of the cache of each of a cascade's two judges.
const rememberedVerdicts = 1 << 16

// cascade screens every word with the ranker alone, and judges a shortlist again with the speller.
type cascade struct{ screen, final appraisal[float32] }

// ByRanker returns the scorer of a checkpoint that has a ranker.
func ByRanker(ranker *neural.Ranker, speller *neural.Speller) Scorer {
	return cascade{newJudge(ranker, nil), newJudge(ranker, speller)}
}

// newJudge returns an appraisal of each candidate's log factor, which pools the ranker's verdict with the Kneser-Ney
// score and analogy. The ranker is calibrated for hidden words of its own list, on which the speller has trained; on
// other words it does better with that second opinion.
func newJudge(ranker *neural.Ranker, speller *neural.Speller) appraisal[float32] {
	return remembered(rememberedVerdicts, func(candidates []*candidate.Word) []float32 {
		factors := make([]float32, len(candidates))
		for i, evidence := range RankerEvidence(ranker, speller, candidates) {
			factors[i] = float32(fittedWeights().Ranker.Dot(evidence) - evidence[kneserNeyTerm])
		}
		return factors
	})
}

// RankerEvidence returns each candidate's evidence, with the ranker's verdict as its network term. The speller may be nil.
func RankerEvidence(ranker *neural.Ranker, speller *neural.Speller, candidates []*candidate.Word) []Evidence {
	var spellings []neural.Spelling
	if speller != nil {
		spellings = speller.ScoreCandidates(candidates)
	}
	input := ranker.Encode(candidates, spellings)
	evidence := make([]Evidence, len(candidates))
	for i, verdict := range ranker.LogFactors(input) {
		score := float64(float32(candidates[i].Score)) // as [remembered] hashes it
		evidence[i] = evidenceOf(score, len(candidates[i].Letters), relatives.AnalogiesIn(input.Row(i)))
		evidence[i][NetworkTerm] = float64(verdict)
	}
	return evidence
}

// Capacity implements [Scorer]. It is high, since screening is cheap, and can find a word that the Kneser-Ney models
// rank far down.
func (cascade) Capacity() int { return 64 }

func (c cascade) LogFactors(candidates []*candidate.Word) []float64 {
	screened, factors := c.screen(candidates), make([]float64, len(candidates))
	for i, verdict := range screened {
		factors[i] = float64(verdict)
	}
	places := neural.Shortlist(candidates, screened, neural.MarginInPlay)
	if len(places) < 2 {
		return factors
	}
	shortlist := make([]*candidate.Word, len(places))
	for i, at := range places {
		shortlist[i] = candidates[at]
	}
	final := c.final(shortlist)

	// The final verdicts are on their own scale, so they are shifted by a constant. The shift keeps the total chance of
	// the shortlist's lower half unchanged, since that half is most like the words that were left out.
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
