package match

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/simgames"
)

// backwards plays the last open letter, and gives chances on its first move.
type backwards struct{}

func (backwards) Guess(board game.Board) (game.Guess, error) {
	guess := game.Guess{Letter: game.Letter(board.Open().Len() - 1), Stage: "last"}
	if board.Guessed() == 0 {
		guess.Chances, guess.Letters = true, []game.Ranked{{Letter: guess.Letter, Score: 0.75}}
		guess.Words, guess.Assumes = []game.Candidate{{}}, "nothing"
	}
	return guess, nil
}

func TestEntry(t *testing.T) {
	outcomes, err := simgames.Play(t.Context(), backwards{}, game.English(), []string{"xz"}, simgames.Options{})
	require.NoError(t, err)
	entry := NewEntry("mine", outcomes[0])
	entry.Settings, entry.Told = Settings{Lives: 6, SecretKind: "any"}, Told{Category: "pairs"}
	data, err := json.Marshal(entry)
	require.NoError(t, err)
	assert.JSONEq(t, `{"strategy": "mine", "secret": "xz", "won": true, "misses": 1, "pattern": "xz",
		"lives": 6, "secret_kind": "any", "category": "pairs", "assumes": "nothing", "moves": [
		{"pattern": "__", "letter": "z", "hit": true, "stage": "last", "chance": 0.75, "win_chance": 0},
		{"pattern": "_z", "letter": "y", "hit": false, "stage": "last"},
		{"pattern": "_z", "letter": "x", "hit": true, "stage": "last"}]}`, string(data))
}

// line is a game as the first release logged it, without its lives.
func line(strategy, secret string, won bool, misses int) string {
	pattern := secret
	if !won {
		pattern = "_"
	}
	moves := strings.Repeat(`,{"letter":"q","hit":false,"stage":"s"}`, misses)
	return fmt.Sprintf(`{"strategy":%q,"secret":%q,"won":%t,"misses":%d,"pattern":%q,"moves":[{"letter":"a","hit":true,"stage":"s","chance":0.5}%s]}`+"\n",
		strategy, secret, won, misses, pattern, moves)
}

func with(field, line string) string { return "{" + field + "," + line[1:] }

// pair takes each log's name, then its text.
func pair(logs ...string) (Summary, error) {
	var runs []*Run
	for i := 0; i < len(logs); i += 2 {
		found, err := ReadLog(strings.NewReader(logs[i+1]), logs[i], func(string) {})
		if err != nil {
			return Summary{}, err
		}
		runs = append(runs, found...)
	}
	return Compare(runs)
}

func TestPairsBySecretInAnyOrder(t *testing.T) {
	summary, err := pair(
		"old", "\ufeff"+line("x", "cat", true, 1)+"\r\n"+line("x", "dog", false, 3)+line("x", "emu", true, 0),
		"new", line("y", "fox", true, 0)+line("y", "dog", true, 2)+line("y", "cat", true, 0))
	require.NoError(t, err)
	assert.Zero(t, summary.Lives, "no log states them")
	assert.Equal(t, 2, summary.Games)
	assert.Equal(t, []HardWord{{"dog", 1, []string{"_", "dog"}, make([]*host.Rivals, 2), 1}}, summary.Hardest)
	x, y := summary.Strategies[0], summary.Strategies[1]
	assert.Equal(t, []int{1, 2}, []int{x.Wins, y.Wins})
	assert.Equal(t, [][]string{{"emu"}, {"fox"}}, [][]string{x.Examples, y.Examples})
	assert.True(t, y.LivesUnknown)
}

func TestNamesAreAsShortAsTellsThemApart(t *testing.T) {
	x, y := line("x", "cat", true, 0), line("y", "cat", true, 0)
	summary, err := pair("runs/old.jsonl", x+y, "a/new.jsonl", x, "b/new.jsonl", x, "twice", x, "twice", x)
	require.NoError(t, err)
	var names []string
	for _, player := range summary.Strategies {
		names = append(names, player.Name)
	}
	assert.Equal(t, []string{"old:x", "y", "a/new.jsonl:x", "b/new.jsonl:x", "twice:x#5", "twice:x#6"}, names)
}

func TestRefusals(t *testing.T) {
	won, lost := line("x", "cat", true, 3), line("x", "dog", false, 6)
	for want, second := range map[string]string{
		"b holds no game":                             "\n",
		"b, line 2: it is damaged or cut short":       won + lost[:40] + "\n" + lost,
		"b, line 1: it is not a JSON object":          "cat\n",
		"b, line 1: it is too long":                   strings.Repeat("a", maxLineBytes+1),
		"it is not a game of eval --log":              `{"games": 3}`,
		`the field "won" cannot be a JSON string`:     `{"won": "yes"}`,
		`"won" is true, yet the secret is "dog"`:      strings.Replace(lost, "false", "true", 1),
		`"misses" is 5, yet 6 of its moves missed`:    strings.Replace(lost, ":6", ":5", 1),
		"it has 6 misses and 7 lives":                 with(`"lives":7`, lost),
		"move 1 has a chance that is not from 0 to 1": strings.Replace(won, "0.5", "50", 1),
		`b, line 3: x plays "cat" a second time`:      won + lost + won,
		"line 2: x changes its --lives":               with(`"lives":6`, lost) + with(`"lives":5`, line("x", "emu", false, 5)),
		"--secret or --show-ends here":                won + with(`"secret_kind":"any"`, lost),
		"it has 3 misses and 3 lives":                 with(`"lives":3`, won),
		"lives were 6 for x in a, and 8 for x in b":   with(`"lives":8`, won),
		"x in b was played with --show-ends":          with(`"show_ends":true`, won),
		"no secret is in every log: x in b":           line("x", "emu", true, 0),
	} {
		_, err := pair("a", with(`"lives":6`, won)+with(`"lives":6`, lost), "b", second)
		assert.ErrorContains(t, err, want)
	}
}

func TestATornLogGivesItsWholeGames(t *testing.T) {
	whole, last := line("x", "cat", true, 3), line("x", "dog", false, 6)
	tails := []string{"\x00\x00\x00"}
	for end := 1; end < len(last)-1; end++ {
		tails = append(tails, last[:end])
	}
	for _, tail := range tails {
		var warning string
		runs, err := ReadLog(strings.NewReader(whole+tail), "log", func(message string) { warning = message })
		require.NoError(t, err)
		assert.Len(t, runs[0].games, 1)
		assert.Contains(t, warning, "log, line 2: it is damaged or cut short; leaving out")
	}
}

// The fixture is a log of that release, and is never regenerated.
func TestAReleasedLogOpensWhole(t *testing.T) {
	released, err := os.ReadFile("testdata/baf3791.jsonl")
	require.NoError(t, err)
	runs, err := ReadLog(bytes.NewReader(released), "released", func(warning string) { t.Error(warning) })
	require.NoError(t, err)
	var again bytes.Buffer
	for _, secret := range runs[0].secrets {
		require.NoError(t, json.NewEncoder(&again).Encode(runs[0].games[secret]))
	}
	assert.Equal(t, string(released), again.String())
}
