package answer_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
)

// lookedAhead plays its third letter.
func lookedAhead() game.Guess {
	return game.Guess{
		Letter: 'm' - 'a', Stage: "ngram", Chances: true, WinChance: 0.75,
		Letters: []game.Ranked{{Letter: 0, Score: 0.9}, {Letter: 'l' - 'a', Score: 0.8}, {Letter: 'm' - 'a', Score: 0}},
		Words:   []game.Candidate{{Text: "apple", Chance: 0.5, Listed: true}, {Text: "uppie", Chance: 0.25}, {Text: "ippie"}},
	}
}

func ask(t *testing.T, guess game.Guess, top int, pattern, wrong string) string {
	t.Helper()
	board, err := game.NewBoard(game.English(), pattern, wrong, game.DefaultLives)
	require.NoError(t, err)
	data, err := json.Marshal(answer.New(board, guess, top))
	require.NoError(t, err)
	return string(data)
}

func TestTopKeepsTheMove(t *testing.T) {
	assert.JSONEq(t, `{"letter": "m", "letters": [{"letter": "a", "chance": 0.9}, {"letter": "m", "chance": 0}],
		"words": [{"word": "apple", "chance": 0.5, "listed": true}, {"word": "uppie", "chance": 0.25, "listed": false}],
		"pattern": "_pp_e", "wrong": "xz", "lives_left": 4, "stage": "ngram", "fits": 0, "win_chance": 0.75}`,
		ask(t, lookedAhead(), 2, "_pp_e", "zx"))
}

func TestScoresAreNotCalledChances(t *testing.T) {
	guess := game.Guess{Stage: "bigram", Letters: []game.Ranked{{Letter: 0, Score: 12}}}
	assert.JSONEq(t, `{"letter": "a", "letters": [{"letter": "a", "score": 12}], "words": [],
		"pattern": "__", "wrong": "", "lives_left": 6, "stage": "bigram"}`,
		ask(t, guess, 0, "__", ""))
}

func TestPhraseParts(t *testing.T) {
	words := []game.Candidate{{Text: "fox", Chance: 0.75, Listed: true}, {Text: "fob", Chance: 0.25}}
	guess := game.Guess{Solution: "red fox", Assumes: "a phrase", Parts: []game.Part{{Pattern: "fo_", Start: 4, Fits: 2, Words: words}}}
	assert.JSONEq(t, `{"letter": "a", "letters": [], "words": [], "pattern": "red fo_", "wrong": "", "lives_left": 6, "stage": "",
		"solve": "red fox", "assumes": "a phrase",
		"parts": [{"pattern": "fo_", "start": 4, "fits": 2, "words": [{"word": "fox", "chance": 0.75, "listed": true}]}]}`,
		ask(t, guess, 1, "red fo_", ""))
}
