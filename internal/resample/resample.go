// Package resample thins weighted items to a sample of a chosen size, without bias.
package resample

import "math"

// Resampler decides on one item at a time, after Fearnhead and Clifford, "On-line inference for hidden
// Markov models via particle filters" (2003). Items that weigh at least the threshold are all kept.
// The lighter ones are sampled at even steps along their running sum, and each then weighs the threshold.
type Resampler struct {
	threshold, sum float32
}

// finest bounds the threshold from below, as a part of what each kept item would weigh if all were
// equal. It saves the time of following candidates that are too light to sway a guess.
const finest = 0.05

// New returns a resampler that keeps about the given number of the weights, or fewer. The offset, in
// [0, 1), is its one random choice.
func New(weights []float32, keep int, offset float32) Resampler {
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
	return Resampler{threshold, offset * threshold}
}

// Keeps decides on the next item.
func (s *Resampler) Keeps(weight float32) bool {
	if weight >= s.threshold {
		return weight > 0
	}
	if s.sum += weight; s.sum < s.threshold {
		return false
	}
	s.sum -= s.threshold
	return true
}

// Boost returns the factor by which a kept item's weight grows.
func (s *Resampler) Boost(weight float32) float64 { return float64(max(1, s.threshold/weight)) }
