package simgames

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// outcome is a game with a move for each mark: + hits, - misses. Each has a chance of 75%.
func outcome(secret string, won bool, marks string) Outcome {
	o := Outcome{Secret: secret, Won: won}
	for i, mark := range marks {
		move := Move{Hit: mark == '+', Stage: "later", Chance: new(0.75)}
		if i == 0 {
			move.Stage, move.WinChance = "opening", new(0.25)
		}
		o.Moves = append(o.Moves, move)
	}
	return o
}

func TestTallyAddsUpRounds(t *testing.T) {
	var tally Tally
	require.NoError(t, tally.Add(
		[]Outcome{outcome("aa", true, "+"), outcome("ab", false, "+--")},
		[]Outcome{outcome("aa", true, "+"), outcome("ab", true, "++")}))
	require.NoError(t, tally.Add(
		[]Outcome{outcome("a-bb", false, "--"), outcome("жук 2я", false, "--")},
		[]Outcome{outcome("a-bb", true, "-++"), outcome("жук 2я", false, "+--")}))
	assert.Equal(t, 4, tally.Games())
	assert.Equal(t, Score{
		Wins: 3, WinRate: 0.75, CI95: wilson(3, 4), MeanMisses: 0.75,
		Stages:         map[string]float64{"opening": 4.0 / 9, "later": 5.0 / 9},
		ByLength:       []Length{{2, 2, 2, 1}, {3, 1, 1, 1}, {4, 1, 0, 0}},
		Calibration:    []Tenth{{0.7, 0.8, 9, 0.75, 6.0 / 9}},
		WinCalibration: []Tenth{{0.2, 0.3, 4, 0.25, 0.75}},
	}, tally.Score(1))
	assert.Equal(t, Pair{Difference: 0.5, CI95: pairedInterval(2, 0, 4), OnlyA: 2}, tally.Pair(1, 0))
}

func TestTallyRefusesGamesThatAreNotPaired(t *testing.T) {
	cat, dog := []Outcome{{Secret: "cat"}}, []Outcome{{Secret: "dog"}}
	var tally Tally
	assert.ErrorContains(t, tally.Add(), "at least one player")
	assert.ErrorContains(t, tally.Add(cat, dog), `"dog" for player 1`)
	assert.ErrorContains(t, tally.Add(cat, nil), "player 1 has 0 games")
	require.NoError(t, tally.Add(nil, nil))
	assert.ErrorContains(t, tally.Add(cat), "has 2 players")
	assert.Zero(t, tally.Games())
	assert.Equal(t, Interval{0, 1}, tally.Score(0).CI95)
}
