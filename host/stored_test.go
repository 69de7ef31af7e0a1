package host

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

// The release f675fe3 wrote these games. Each has a message that is ruled otherwise today, and keeps its ruling.
func TestGamesOfAnEarlierReleaseOpenWhole(t *testing.T) {
	file, err := os.ReadFile("testdata/games-f675fe3.jsonl")
	require.NoError(t, err)
	type standing struct {
		pattern   string
		livesLeft int
	}
	var got []standing
	for line := range strings.Lines(string(file)) {
		var g Game
		require.NoError(t, json.Unmarshal([]byte(line), &g))
		again, err := json.Marshal(g)
		require.NoError(t, err)
		assert.JSONEq(t, line, string(again))
		assert.Equal(t, g.Secret(), g.Spelling())
		review, err := g.Review(t.Context(), inOrder{})
		require.NoError(t, err)
		assert.Equal(t, g.Moves()[0].Outcome == RightWord, review.Turns[0].Yours.Hit)
		got = append(got, standing{g.Board().Pattern(), g.Board().LivesLeft()})
	}
	assert.Equal(t, []standing{{"__ñ_", 5}, {"i__ c____", 1}, {"apollo 13", 6}, {"nowhere", 6}}, got)
}

func TestRevealedLettersAndTheSpellingSurviveJSON(t *testing.T) {
	g, err := NewGame(game.English(), "Café  No 5", Rules{Reveal: "aeiu", Given: "ac"})
	require.NoError(t, err)
	for _, message := range []string{"!guess whatup", "hello", "!z 🙏", "!guess cafe no 6"} {
		g.PlayChat(message, "")
	}
	g.Reveal()
	data, err := json.Marshal(g)
	require.NoError(t, err)

	var back *Game
	require.NoError(t, json.Unmarshal(data, &back))
	assert.Equal(t, g, back)
	assert.Equal(t, "Café  No 5", back.Spelling())
	assert.Equal(t, 3, back.Board().LivesLeft())
	assert.Equal(t, Repeat, back.Play("u").Outcome)

	for cause, change := range map[string][]string{
		"spelling is not": {"Café", "Calf"}, "also shown": {`"absent":"iu"`, `"absent":"a"`}, "does not fit": {`"absent":"iu"`, `"absent":"f"`},
	} {
		damaged := strings.NewReplacer(change...).Replace(string(data))
		assert.ErrorContains(t, json.Unmarshal([]byte(damaged), &back), cause)
	}
}
