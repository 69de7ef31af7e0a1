package report

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// played is a game of two lives with the given guesses, each made with a chance of 75%.
func played(t *testing.T, secret, guesses string) simgames.Outcome {
	t.Helper()
	g, err := game.New(game.English(), secret, 2)
	require.NoError(t, err)
	var moves []simgames.Move
	for i, r := range guesses {
		move := simgames.Move{Letter: game.Letter(r - 'a'), Stage: "later", Chance: 0.75, HasChance: true, WinChance: 0.25, HasWinChance: i == 0}
		if i == 0 {
			move.Stage = "opening"
		}
		move.Hit, err = g.Guess(move.Letter)
		require.NoError(t, err)
		moves = append(moves, move)
	}
	return simgames.Outcome{Secret: g.Secret(), Won: g.Won(), Board: g.Board(), Moves: moves}
}

func fourGames(t *testing.T, setup Setup) Summary {
	t.Helper()
	tally := NewTally(setup, []Player{{Name: "weak"}, {Name: "strong", EMWeights: []float64{0.25, 0.75}}})
	for _, g := range [][3]string{{"aa", "a", "a"}, {"ab", "axy", "ab"}, {"a-bb", "xy", "xab"}, {"<b>zzz", "xy", "bxy"}} {
		tally.Add([]simgames.Outcome{played(t, g[0], g[1]), played(t, g[0], g[2])}, g[0] == "aa")
	}
	tally.Charge(1, 4*time.Millisecond)
	tally.Charge(1, 6*time.Millisecond)
	return tally.Summary()
}

func TestSummary(t *testing.T) {
	s := fourGames(t, Setup{Planned: 4})
	assert.False(t, s.Partial)
	assert.Equal(t, 1, s.Overlap)
	assert.Equal(t, Strategy{
		Player: Player{Name: "strong", EMWeights: []float64{0.25, 0.75}},
		Wins:   3, WinRate: 0.75, CI95: wilson(3, 4), MeanMisses: 0.75, CPUPerGame: 2.5,
		Stages:         map[string]float64{"opening": 4.0 / 9, "later": 5.0 / 9},
		ByLength:       []Length{{2, 2, 2, 1}, {3, 1, 1, 1}, {4, 1, 0, 0}},
		Calibration:    []Tenth{{0.7, 0.8, 9, 0.75, 6.0 / 9}},
		WinCalibration: []Tenth{{0.2, 0.3, 4, 0.25, 0.75}},
	}, s.Strategies[1])
	assert.Equal(t, []Pair{{A: "strong", B: "weak", Difference: 0.5, CI95: pairedInterval(2, 0, 4), OnlyA: 2}}, s.Pairs)
	assert.Equal(t, []HardWord{
		{"<b>zzz", 2, []string{"<_>___", "<b>___"}, 7},
		{"a-bb", 1, []string{"_-__", "a-bb"}, 3},
		{"ab", 1, []string{"a_", "ab"}, 1},
	}, s.Hardest)
}

func TestHardestWordsAreBounded(t *testing.T) {
	tally := NewTally(Setup{}, []Player{{}})
	for length := 1; length <= 2*hardestKept; length++ {
		tally.Add([]simgames.Outcome{played(t, strings.Repeat("a", length), "xy")}, false)
	}
	hardest := tally.Summary().Hardest
	assert.Len(t, hardest, hardestKept)
	assert.Len(t, hardest[0].Secret, 2*hardestKept)
}

func TestJSONKeepsItsPromisedFields(t *testing.T) {
	data, err := json.Marshal(fourGames(t, Setup{Planned: 4, Lives: 2, Secret: "any"}))
	require.NoError(t, err)
	for _, field := range []string{
		`"games":4`, `"lives":2`, `"secret":"any"`, `"overlap":1`, `"strategies":[{"name":"weak","wins":1,"win_rate":0.25,"ci95":[0.0`,
		`"cpu_ms_per_game":2.5`, `"stages":{"later":0.5,"opening":0.5}`, `"pairs":[{"a":"strong","b":"weak","difference":0.5,"ci95":[`,
	} {
		assert.Contains(t, string(data), field)
	}
}

func TestLogEntry(t *testing.T) {
	data, err := json.Marshal(NewLogEntry("weak", played(t, "aa", "xa")))
	require.NoError(t, err)
	assert.JSONEq(t, `{"strategy": "weak", "secret": "aa", "won": true, "misses": 1, "pattern": "aa", "moves": [
		{"letter": "x", "hit": false, "stage": "opening", "chance": 0.75, "win_chance": 0.25},
		{"letter": "a", "hit": true, "stage": "later", "chance": 0.75}]}`, string(data))
}
