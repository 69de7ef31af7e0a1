package simgames

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWilsonMatchesKnownValues(t *testing.T) {
	for _, c := range []struct {
		wins, games int
		want        []float64
	}{
		{81, 263, []float64{0.2553, 0.3662}},
		{15, 148, []float64{0.0624, 0.1605}},
		{0, 20, []float64{0, 0.1611}},
		{1, 29, []float64{0.0061, 0.1718}},
		{20, 20, []float64{0.8389, 1}},
	} {
		got := wilson(c.wins, c.games)
		assert.InDeltaSlice(t, c.want, got[:], 0.00005, "%d of %d", c.wins, c.games)
	}
}

func TestPairedIntervalMatchesKnownValues(t *testing.T) {
	got := pairedInterval(1, 7, 21)
	assert.InDeltaSlice(t, []float64{-0.508, -0.013}, got[:], 0.0005)
	assert.Equal(t, Interval{-got[1], -got[0]}, pairedInterval(7, 1, 21))

	agreed := pairedInterval(0, 0, 10)
	assert.InDelta(t, z95*math.Sqrt2/12, agreed[1], 1e-12, "agreement on ten games proves little")
	assert.Equal(t, 1.0, pairedInterval(5, 0, 5)[1])
}

func TestPairedIntervalCoversTheTruth(t *testing.T) {
	const trials, games, chanceA, chanceB = 2000, 500, 0.06, 0.04
	random := rand.New(rand.NewPCG(1, 2))
	covered := 0
	for range trials {
		var onlyA, onlyB int
		for range games {
			if x := random.Float64(); x < chanceA {
				onlyA++
			} else if x < chanceA+chanceB {
				onlyB++
			}
		}
		if ci := pairedInterval(onlyA, onlyB, games); ci[0] <= chanceA-chanceB && chanceA-chanceB <= ci[1] {
			covered++
		}
	}
	assert.InDelta(t, 0.95, share(covered, trials), 0.015)
}

func TestCalibrationKeepsBothEnds(t *testing.T) {
	var c calibration
	c.add(0, false)
	c.add(1, true)
	c.add(0.9375, false)
	assert.Equal(t, []Tenth{
		{From: 0, To: 0.1, Moves: 1},
		{From: 0.9, To: 1, Moves: 2, Chance: 0.96875, Observed: 0.5},
	}, c.filled())
}
