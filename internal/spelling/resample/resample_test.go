package resample

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachItemKeepsItsWeightOnAverage(t *testing.T) {
	const draws = 20_000
	weights := []float32{9, 0.3, 1, 0.7, 0, 1.2, 0.1, 0.9, 0.5, 1.1, 0.2, 0.8}
	mean := make([]float64, len(weights))
	for seed := range uint64(draws) {
		r, kept := New(weights, 5, seed), 0
		for i, weight := range weights {
			if r.Keeps(weight) {
				kept++
				mean[i] += float64(weight) * r.Boost(weight) / draws
			}
		}
		require.InDelta(t, 5, kept, 1)
	}
	assert.InDeltaSlice(t, weights, mean, 0.02)
}

func TestEqualWeightsAreNotPickedInStep(t *testing.T) {
	const columns = 26
	weights := slices.Repeat([]float32{1}, 100*columns)
	r, picked := New(weights, 100, 1), map[int]int{}
	for i, weight := range weights {
		if r.Keeps(weight) {
			picked[i%columns]++
		}
	}
	assert.Greater(t, len(picked), 20)
}
