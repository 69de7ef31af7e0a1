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
		sample := Append(nil, weights, 5, seed)
		for _, kept := range sample {
			mean[kept.Index] += float64(weights[kept.Index]*kept.Boost) / draws
		}
		require.InDelta(t, 5, len(sample), 1)
	}
	assert.InDeltaSlice(t, weights, mean, 0.02)
}

func TestEqualWeightsAreNotPickedInStep(t *testing.T) {
	const columns = 26
	weights := slices.Repeat([]float32{1}, 100*columns)
	picked := map[int32]int{}
	for _, kept := range Append(nil, weights, 100, 1) {
		picked[kept.Index%columns]++
	}
	assert.Greater(t, len(picked), 20)
}
