package neural

import (
	"cmp"
	"math"
	"slices"

	"github.com/hangman/hangman/internal/spelling/candidate"
)

// The speller takes ten times as long as the ranker. So the ranker first screens many words without the speller, and
// then judges a shortlist again with the speller's scores, both in training and in play.
const (
	// MaxShortlist is the most words that the speller scores for a board. Twice as many predict the letters no better.
	MaxShortlist = 16
	// MarginInTraining and MarginInPlay are how many nats a word may lie behind the best word and still be worth
	// the speller's time. Training allows more, so the ranker learns from a few more words than it judges in play.
	MarginInTraining = 6
	MarginInPlay     = 4
)

// Shortlist returns the indexes of up to [MaxShortlist] candidates that are likeliest once the ranker's log factors are
// applied, best first. It leaves out any that lies more than margin nats behind the best.
func Shortlist(candidates []*candidate.Word, logFactors []float32, margin float64) []int {
	places, merits := make([]int, len(candidates)), make([]float64, len(candidates))
	for i, c := range candidates {
		places[i], merits[i] = i, math.Log(c.Chance)+float64(logFactors[i])
	}
	slices.SortFunc(places, func(a, b int) int { return cmp.Or(cmp.Compare(merits[b], merits[a]), a-b) })
	kept := min(len(places), MaxShortlist)
	for kept > 1 && merits[places[kept-1]] < merits[places[0]]-margin {
		kept--
	}
	return places[:kept]
}
