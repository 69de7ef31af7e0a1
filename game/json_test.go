package game_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hangman/hangman/game"
)

func TestAnyGameSurvivesJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letters := rapid.SampledFrom([]string{"abcß", "aiıç", "க ெ ா"}).Draw(t, "letters")
		alphabet, err := game.NewAlphabet(letters)
		require.NoError(t, err)
		if rapid.Bool().Draw(t, "digraphs") {
			alphabet = alphabet.WithDigraphs()
		}
		runes := []rune(alphabet.String())
		word := rapid.StringOfN(rapid.RuneFrom(runes), 1, 4, -1)
		g, err := game.New(alphabet, word.Draw(t, "first")+rapid.SampledFrom([]string{"", " ", "-2'"}).Draw(t, "gap")+word.Draw(t, "last"), 5)
		if err != nil {
			t.Skip("the two Tamil signs joined")
		}
		t.Repeat(map[string]func(*rapid.T){
			"letter":  func(t *rapid.T) { _, _ = g.Guess(game.Letter(rapid.IntRange(0, len(runes)-1).Draw(t, "letter"))) },
			"word":    func(t *rapid.T) { _, _ = g.GuessWord(rapid.OneOf(word, rapid.Just(g.Secret())).Draw(t, "word")) },
			"exclude": func(t *rapid.T) { _ = g.Exclude(word.Draw(t, "excluded")) },
			"give":    func(t *rapid.T) { _ = g.Give(rapid.IntRange(0, 8).Draw(t, "position")) },
			"": func(t *rapid.T) {
				type kept struct {
					Game  game.Game
					Board game.Board
				}
				data, err := json.Marshal(kept{*g, g.Board()})
				require.NoError(t, err)
				var back kept
				require.NoError(t, json.Unmarshal(data, &back), "%s", data)
				require.Equal(t, kept{*g, g.Board()}, back)
			},
		})
	})
}

// Bots keep games in this form, so it must stay readable.
const storedGame = `{"secret":"käse","pattern":"kä__","wrong":"x","given":"k","exclude":["käme"],"wrong_words":["käfe"],` +
	`"lives":6,"alphabet":"abcdefghijklmnopqrstuvwxyzä","digraphs":true}`

func TestAStoredGameGoesOn(t *testing.T) {
	var g game.Game
	require.NoError(t, json.Unmarshal([]byte(storedGame), &g))
	data, err := json.Marshal(g)
	require.NoError(t, err)
	assert.JSONEq(t, storedGame, string(data))
	assert.Equal(t, 4, g.Board().LivesLeft())
	right, err := g.GuessWord("KÄSE")
	require.NoError(t, err)
	assert.True(t, right)
}

func TestDamagedStoredGamesAreRefused(t *testing.T) {
	for change := range slices.Chunk([]string{
		`"käse"`, `"käxe"`, "does not fit", `"käse"`, `"käs"`, "does not fit", `"käme"`, `"käse"`, "does not fit",
		`"lives":6`, `"lives":0`, "lives must be", storedGame, "{}", "no letters",
	}, 3) {
		err := json.Unmarshal([]byte(strings.Replace(storedGame, change[0], change[1], 1)), new(game.Game))
		assert.ErrorContains(t, err, change[2], change[1])
	}
}
