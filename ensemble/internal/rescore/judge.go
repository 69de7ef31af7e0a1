package rescore

import (
	"hash/maphash"
	"math"
	"sync/atomic"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
)

// rememberedVerdicts bounds the memory of a judge. After a miss most candidates come up again.
const rememberedVerdicts = 1 << 16

// judge asks the ranker about words, and remembers its latest verdicts. It is safe for concurrent use.
type judge struct {
	ranker  *neural.Ranker
	speller *neural.Speller // nil to judge without it
	seed    maphash.Seed
	// slots is a direct-mapped cache, since a list of recent uses would cost a good part of a verdict. The low
	// half of a word's hash picks its slot, which holds the high half and the verdict. So two words are
	// confused once in four billion look-ups.
	slots []atomic.Uint64
}

func newJudge(ranker *neural.Ranker, speller *neural.Speller) *judge {
	return &judge{ranker, speller, maphash.MakeSeed(), make([]atomic.Uint64, rememberedVerdicts)}
}

// hash covers all that the verdict on a candidate depends on.
func (j *judge) hash(c *candidate.Word) uint64 {
	var h maphash.Hash
	h.SetSeed(j.seed)
	for _, l := range c.Letters {
		_ = h.WriteByte(byte(l))
	}
	return h.Sum64() ^ uint64(math.Float32bits(float32(c.Score)))<<32
}

// verdicts returns each candidate's log factor.
func (j *judge) verdicts(candidates []*candidate.Word) []float32 {
	verdicts := make([]float32, len(candidates))
	var unknown []*candidate.Word
	var places []int
	for i, c := range candidates {
		hash := j.hash(c)
		if slot := j.slots[hash%rememberedVerdicts].Load(); slot>>32 == hash>>32 {
			verdicts[i] = math.Float32frombits(uint32(slot))
		} else {
			unknown, places = append(unknown, c), append(places, i)
		}
	}
	for i, verdict := range j.weigh(unknown) {
		hash := j.hash(unknown[i])
		j.slots[hash%rememberedVerdicts].Store(hash>>32<<32 | uint64(math.Float32bits(verdict)))
		verdicts[places[i]] = verdict
	}
	return verdicts
}

// weigh pools the ranker's log factor for each candidate with the plainer evidence. The ranker is calibrated for
// hidden words of its own list, on which the speller has trained; on other words it does better with a second opinion.
func (j *judge) weigh(candidates []*candidate.Word) []float32 {
	factors := make([]float32, len(candidates))
	for i, evidence := range RankerEvidence(j.ranker, j.speller, candidates) {
		factors[i] = float32(fittedWeights().Ranker.Dot(evidence) - evidence[kneserNeyTerm])
	}
	return factors
}

// RankerEvidence returns each candidate's evidence, with the ranker's verdict as its network term. The speller may be nil.
func RankerEvidence(ranker *neural.Ranker, speller *neural.Speller, candidates []*candidate.Word) []Evidence {
	input := ranker.Encode(candidates, spell(speller, candidates))
	evidence := make([]Evidence, len(candidates))
	for i, verdict := range ranker.LogFactors(input) {
		score := float64(float32(candidates[i].Score)) // as it is hashed
		evidence[i] = evidenceOf(score, len(candidates[i].Letters), relatives.AnalogiesIn(input.Row(i)))
		evidence[i][NetworkTerm] = float64(verdict)
	}
	return evidence
}

// spell returns the speller's scores, or nil if there is no speller.
func spell(speller *neural.Speller, candidates []*candidate.Word) []neural.Spelling {
	if speller == nil {
		return nil
	}
	letters := make([][]game.Letter, len(candidates))
	for i, c := range candidates {
		letters[i] = c.Letters
	}
	return speller.Score(letters)
}
