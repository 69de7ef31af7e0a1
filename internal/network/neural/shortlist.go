package neural

import (
	"cmp"
	"math"
	"slices"

	"github.com/hangman/hangman/internal/spelling/candidate"
)

// The speller costs ten times what the ranker does. So the ranker first screens many words without it,
// and then judges a shortlist of them again with it, in training as in play.
const (
	// Shortlisted is the most words that the speller scores. Twice as many foretell the letters no better.
	Shortlisted = 16
	// A word that is so many nats behind the best one is not worth the speller's time. The ranker learns from a few more
	// words than it is later asked about.
	HopelessInTraining, HopelessInPlay = 6, 4
)

// Shortlist returns the places of the candidates that screening has left likeliest, best first.
func Shortlist(candidates []*candidate.Word, logFactors []float32, hopeless float64) []int {
	places, merits := make([]int, len(candidates)), make([]float64, len(candidates))
	for i, c := range candidates {
		places[i], merits[i] = i, math.Log(c.Chance)+float64(logFactors[i])
	}
	slices.SortFunc(places, func(a, b int) int { return cmp.Or(cmp.Compare(merits[b], merits[a]), a-b) })
	kept := min(len(places), Shortlisted)
	for kept > 1 && merits[places[kept-1]] < merits[places[0]]-hopeless {
		kept--
	}
	return places[:kept]
}
