package report

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// scripted plays its letters in order, each with a chance of 75%.
type scripted string

func (s scripted) Guess(board game.Board) (game.Guess, error) {
	turn := board.Guessed().Len()
	letter := game.Letter(s[turn] - 'a')
	guess := game.Guess{Letter: letter, Stage: "later", Chances: true, Letters: []game.Ranked{{Letter: letter, Score: 0.75}}}
	if turn == 0 {
		guess.Stage, guess.Words, guess.WinChance = "opening", []game.Candidate{{}}, 0.25
	}
	return guess, nil
}

// played is a game of two lives with the given guesses.
func played(t *testing.T, secret, guesses string) match.Entry {
	t.Helper()
	outcomes, err := simgames.Play(t.Context(), scripted(guesses), game.English(), []string{secret}, simgames.Options{Lives: 2})
	require.NoError(t, err)
	return match.NewEntry("", outcomes[0])
}

func fourGames(t *testing.T, setup match.Setup) match.Summary {
	t.Helper()
	tally := match.NewTally(match.Rules{Lives: 2}, []match.Player{{Name: "weak"}, {Name: "strong", EMWeights: []float64{0.25, 0.75}}})
	for _, g := range [][3]string{{"aa", "a", "a"}, {"ab", "axy", "ab"}, {"a-bb", "xy", "xab"}, {"<b>zzz", "xy", "bxy"}} {
		strong := played(t, g[0], g[2])
		strong.Assumes = "any word will do"
		if g[0] == "aa" {
			strong.Assumes = "a first board is odd"
		}
		require.NoError(t, tally.Add([]match.Entry{played(t, g[0], g[1]), strong}))
	}
	s := tally.Summary()
	s.Setup, s.Partial = &setup, setup.Planned > s.Games
	s.Strategies[0].CPUPerGame, s.Strategies[1].CPUPerGame = new(0.0), new(2.5)
	return s
}

func TestHardestWords(t *testing.T) {
	assert.Equal(t, [][]string{
		{"<b>zzz", "<_>___", "<b>___"},
		{"a-bb", "_-__", "(won)"},
		{"ab", "a_", "(won)"},
	}, results{fourGames(t, match.Setup{})}.hardestTable().Rows)
}

func TestOnlyAClearLeadWins(t *testing.T) {
	won, lost := played(t, "a", "a"), played(t, "a", "xy")
	summarise := func(wins ...int) results {
		tally := match.NewTally(match.Rules{}, []match.Player{{Name: "x"}, {Name: "y"}, {Name: "z"}}[:len(wins)])
		for i := range 20 {
			var games []match.Entry
			for _, n := range wins {
				games = append(games, map[bool]match.Entry{true: won, false: lost}[i < n])
			}
			require.NoError(t, tally.Add(games))
		}
		return results{tally.Summary()}
	}
	assert.Equal(t, "y", summarise(5, 18, 6).Winner)
	assert.Equal(t, "x is the winner, with 90.0% of 20 games.", summarise(18, 5).verdict())
	assert.Empty(t, summarise(5, 18, 17).Winner)
	assert.Equal(t, "No clear winner: y won 90.0% of 20 games, too close to call against z.", summarise(5, 18, 17).verdict())
	assert.Contains(t, summarise(9, 9, 9).verdict(), "against y and z.")
	assert.Empty(t, summarise(20).Winner)
}

func TestNoCheatOrSuspectIsCrowned(t *testing.T) {
	won, lost := played(t, "a", "a"), played(t, "a", "xy")
	summarise := func(flawless int) results {
		tally := match.NewTally(match.Rules{}, []match.Player{{Name: "ours"}, {Name: "mine"}})
		for i := range 20 {
			mine := won
			if i < flawless {
				mine.Finding = match.Flawless
			}
			require.NoError(t, tally.Add([]match.Entry{lost, mine}))
		}
		return results{tally.Summary()}
	}
	assert.Equal(t, "mine", summarise(2).Winner)

	suspected := summarise(10)
	assert.Empty(t, suspected.Winner)
	assert.Contains(t, suspected.verdict(), "No winner yet: mine won 100.0%")

	accused := summarise(20)
	assert.Empty(t, accused.Winner)
	assert.Empty(t, accused.Pairs)
	assert.Equal(t, "ours won 0.0% of 20 games.", accused.verdict())
}

func TestHardestWordsAreBounded(t *testing.T) {
	const hardestKept = 20
	tally := match.NewTally(match.Rules{}, []match.Player{{}})
	for length := 1; length <= 2*hardestKept; length++ {
		require.NoError(t, tally.Add([]match.Entry{played(t, strings.Repeat("a", length), "xy")}))
	}
	hardest := tally.Summary().Hardest
	assert.Len(t, hardest, hardestKept)
	assert.Len(t, hardest[0].Secret, 2*hardestKept)
}

func TestJSONKeepsItsPromisedFields(t *testing.T) {
	data, err := json.Marshal(fourGames(t, match.Setup{Planned: 4, Overlap: 1, Secret: "any"}))
	require.NoError(t, err)
	for _, field := range []string{
		`"games":4`, `"lives":2`, `"secret":"any"`, `"overlap":1`, `"strategies":[{"name":"weak","wins":1,"win_rate":0.25,"ci95":[0.0`,
		`"cpu_ms_per_game":2.5`, `"stages":{"later":0.5,"opening":0.5}`, `"pairs":[{"a":"strong","b":"weak","difference":0.5,"ci95":[`,
	} {
		assert.Contains(t, string(data), field)
	}
}
