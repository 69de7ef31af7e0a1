// Package resample thins weighted items to a sample of a chosen size, without bias.
package resample

import (
	"math"
	"math/rand/v2"
)

// Resampler decides on one item at a time, after Fearnhead and Clifford, "On-line inference for hidden
// Markov models via particle filters" (2003). Items that weigh at least the threshold are all kept.
//
// The lighter ones are laid end to end and cut into strata as long as the threshold. One is kept from
// each stratum, and then weighs the threshold. Each stratum draws its own point, as in Deville's
// systematic sampling (Tillé, "Sampling Algorithms", 2006): points at even steps would fall in step with
// regular weights, and pick the same letter after every beginning.
type Resampler struct {
	threshold float32
	at        float32 // how far into the stratum the items so far reach
	next      float32 // the stratum's point, or its end once the point is passed
	random    rand.PCG
}

// finest bounds the threshold from below, as a part of what each kept item would weigh if all were
// equal. It saves the time of following candidates that are too light to sway a guess.
const finest = 0.05

// New returns a resampler that keeps about the given number of the weights, or fewer.
func New(weights []float32, keep int, seed uint64) Resampler {
	if len(weights) <= keep {
		return Resampler{}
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
	floor := threshold * finest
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
	threshold = max(threshold, floor)
	r := Resampler{threshold: threshold, random: *rand.NewPCG(seed, 0)}
	r.next = r.uniform() * threshold
	return r
}

// Keeps decides on the next item.
func (r *Resampler) Keeps(weight float32) bool {
	if weight < r.threshold && r.at+weight <= r.next {
		r.at += weight
		return false
	}
	return r.decide(weight)
}

// decide takes an item that is heavy, or that covers the stratum's point or its end.
func (r *Resampler) decide(weight float32) bool {
	if weight >= r.threshold {
		return weight > 0
	}
	kept, before := r.next < r.threshold, r.threshold-r.at
	r.at, r.next = r.at+weight, r.threshold
	if r.at <= r.threshold {
		return kept
	}
	// The item reaches into a new stratum. If it is not kept yet, it gets the rest of its chance there.
	r.at -= r.threshold
	if !kept && r.uniform()*(r.threshold-before) < r.at {
		return true
	}
	r.next = r.at + r.uniform()*(r.threshold-r.at)
	return kept
}

// uniform returns a random number in [0, 1).
func (r *Resampler) uniform() float32 { return float32(r.random.Uint64()>>40) / (1 << 24) }

// Boost returns the factor by which a kept item's weight grows.
func (r *Resampler) Boost(weight float32) float64 { return float64(max(1, r.threshold/weight)) }
