// Package resample thins weighted items to a sample of a chosen size, without bias.
package resample

import (
	"math"
	"math/rand/v2"
)

// Kept is an item of a sample.
type Kept struct {
	Index int32
	Boost float32 // the factor by which its weight grows
}

// Append resamples the weighted items, and appends about keep of them, or fewer, to sample in their original order. It
// follows Fearnhead and Clifford, "On-line inference for hidden Markov models via particle filters" (2003): items that
// weigh at least a threshold are all kept.
//
// The lighter items are laid end to end and cut into strata as long as the threshold. A random point in each stratum
// picks one item, whose weight is raised to the threshold. Each stratum draws its own point, as in Deville's systematic
// sampling (Tillé, "Sampling Algorithms", 2006): evenly spaced points would fall in step with regular weights, and pick
// the same letter after every beginning of a word.
func Append(sample []Kept, weights []float32, keep int, seed uint64) []Kept {
	random, threshold := rand.NewPCG(seed, 0), thresholdOf(weights, keep)
	s := stratum{next: uniform(random) * threshold}
	for i, weight := range weights {
		if weight < threshold && s.at+weight <= s.next {
			s.at += weight
			continue
		}
		kept := weight > 0
		if weight < threshold {
			s, kept = s.cover(weight, threshold, random)
		}
		if kept {
			sample = append(sample, Kept{int32(i), max(1, threshold/weight)})
		}
	}
	return sample
}

// stratum is the state of the stratum that the light items are filling. It is passed by value, so that it stays in
// registers.
type stratum struct {
	at   float32 // how far into it the items so far reach
	next float32 // its point, or its end once the point is passed
}

// cover takes an item that covers the stratum's point or its end, and reports whether it is kept.
func (s stratum) cover(weight, length float32, random *rand.PCG) (after stratum, kept bool) {
	kept, before := s.next < length, length-s.at
	s = stratum{at: s.at + weight, next: length}
	if s.at <= length {
		return s, kept
	}
	// The item reaches into a new stratum. If it is not kept yet, it gets the rest of its chance there.
	s.at -= length
	if !kept && uniform(random)*(length-before) < s.at {
		return s, true
	}
	s.next = s.at + uniform(random)*(length-s.at)
	return s, kept
}

// uniform returns a random number in [0, 1).
func uniform(random *rand.PCG) float32 { return float32(random.Uint64()>>40) / (1 << 24) }

// minThresholdShare is the lowest threshold, as a share of the total weight divided by keep. It saves the time of following
// candidates that are too light to sway a guess.
const minThresholdShare = 0.05

// thresholdOf returns the weight that leaves about keep items: the heavier ones, and one for each stratum of the rest.
func thresholdOf(weights []float32, keep int) float32 {
	if len(weights) <= keep {
		return 0
	}
	// Any threshold is unbiased, so one from a histogram with a bin for each power of two will do.
	var bins [256]struct{ count, sum float32 }
	for _, w := range weights {
		bin := &bins[uint8(math.Float32bits(w)>>23)]
		bin.count, bin.sum = bin.count+1, bin.sum+w
	}
	var below [len(bins) + 1]float32
	for i, bin := range bins {
		below[i+1] = below[i] + bin.sum
	}
	room := float32(keep)
	threshold := below[len(bins)] / room
	floor := threshold * minThresholdShare
	for i := len(bins) - 1; i > 0 && threshold > floor; i-- {
		if bins[i].count == 0 {
			continue
		}
		if bins[i].sum < threshold*bins[i].count || bins[i].count >= room {
			break
		}
		room -= bins[i].count
		threshold = below[i] / room
	}
	return max(threshold, floor)
}
