package host

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func played(t *testing.T, secret string, moves ...string) *Game {
	t.Helper()
	g, err := NewGame(game.English(), secret, Rules{})
	require.NoError(t, err)
	for _, move := range moves {
		require.True(t, g.Play(move).Outcome.Counts(), move)
	}
	return g
}

func TestWhatEachMessageDoes(t *testing.T) {
	for secret, outcomes := range map[string]map[Outcome][]string{
		"Cafe": {
			Hit:       {"a", " A ", "á", "A\u0301", "a?", "A!!", `"a"`},
			Miss:      {"x", "ß", "Ｘ"},
			RightWord: {"CAFÉ", "cafe!", "c a f e", "**cafe**"},
			WrongWord: {"care", "Care?"},
			Repeat:    {"e", "É", "z", "cake", "CAKE."},
			Ignored: {
				"", " ", "7", "?", "ж", "жжжж", "aa", "æ", ":D", ":p", "hi yo", "!help", "@anna", "care2", "is it a cafe", "🙂", "\xff",
				strings.Repeat("a", 1<<20),
			},
		},
		"don't x-ray me": {
			RightWord: {"Dont xray me", "don’t x-ray me", "dontxrayme"},
			WrongWord: {"wont xray me", "won't x-ray us", "won t x ray me", "wontxrayme"},
			Ignored:   {"this is chat", "don't"},
		},
	} {
		for want, messages := range outcomes {
			for _, message := range messages {
				g := played(t, secret, "e", "z")
				g.Play("cake")
				before := g.Board()
				move := g.Play(message)
				require.Equal(t, want, move.Outcome, "%.20q", message)
				assert.Equal(t, want == Miss || want == WrongWord, g.Board().LivesLeft() < before.LivesLeft(), "%.20q", message)
				assert.Equal(t, want == Hit || want == RightWord, len(move.Positions) > 0, "%.20q", message)
				assert.NotEmpty(t, move.Message)
			}
		}
	}
}

func TestNothingCountsAfterTheEnd(t *testing.T) {
	g := played(t, "don't go", "o", " Dont GO ")
	assert.Equal(t, TooLate, g.Play("x").Outcome)
	assert.Equal(t, TooLate, g.Reveal().Outcome)
	assert.Equal(t, Result{Won: true, Guesses: 2}, g.Result())
	assert.Equal(t, Move{"o", Hit, "o", []int{1, 7}, "o is a hit"}, g.Moves()[0])
}

func TestRevealCostsNoLifeAndNeverWins(t *testing.T) {
	g := played(t, "banana", "b")
	assert.Equal(t, Move{Outcome: Revealed, Played: "a", Positions: []int{1, 3, 5}, Message: "a is revealed"}, g.Reveal())
	assert.Equal(t, Ignored, g.Reveal().Outcome)
	assert.Equal(t, "ba_a_a", g.Board().Pattern())
	assert.Equal(t, Result{Guesses: 1, Revealed: 1}, g.Result())
}

func TestHouseRules(t *testing.T) {
	rules := Rules{Lives: 3, Given: "Abnz", Exclude: []string{"Bonana"}, WrongWords: []string{"bandra"}}
	g, err := NewGame(game.English(), "banana", rules)
	require.NoError(t, err)
	assert.Equal(t, "b_n__a", g.Board().Pattern())
	assert.Equal(t, game.Rules{Given: "abn", Exclude: []string{"bonana"}, WrongWords: []string{"bandra"}}, g.Board().Rules())
	assert.Equal(t, 2, g.Board().LivesLeft())
	assert.Equal(t, Repeat, g.Play("bonana").Outcome)

	for _, ruledOut := range []string{"bandra", "bonana"} {
		_, err = NewGame(game.English(), ruledOut, rules)
		assert.ErrorContains(t, err, "the secret itself")
	}
	for cause, rules := range map[string]Rules{
		"not in the alphabet": {Given: "ж"},
		"blank":               {Exclude: []string{"c_t"}},
		"use up all 2 lives":  {Lives: 2, WrongWords: []string{"cat", "dog"}},
	} {
		_, err := NewGame(game.English(), "fox", rules)
		assert.ErrorContains(t, err, cause)
	}
}

// Bots keep games in this form, so it must stay readable.
const stored = `{"start":{"secret":"cafe","pattern":"____","wrong":"","lives":6,"alphabet":"abcdefghijklmnopqrstuvwxyz"},"moves":[` +
	`{"guess":"É","outcome":"hit","played":"e","positions":[3],"message":"e is a hit"},` +
	`{"guess":"cake","outcome":"wrong_word","played":"cake","message":"\"cake\" is wrong"},` +
	`{"guess":"","outcome":"revealed","played":"c","positions":[0],"message":"c is revealed"}]}`

func TestAGameSurvivesJSON(t *testing.T) {
	g := played(t, "cafe", "É", "cake")
	g.Reveal()
	data, err := json.Marshal(g)
	require.NoError(t, err)
	assert.JSONEq(t, stored, string(data))

	var back *Game
	require.NoError(t, json.Unmarshal([]byte(stored), &back))
	assert.Equal(t, g, back)
	assert.ErrorContains(t, json.Unmarshal([]byte(strings.Replace(stored, "cafe", "calf", 1)), &back), "does not fit")
	assert.ErrorContains(t, json.Unmarshal([]byte("{}"), &back), `no "start"`)
}

func TestReviewJudgesEachMoveByWhatWasKnown(t *testing.T) {
	review, err := played(t, "cad", "b", "a", "cab", "cad").Review(t.Context(), inOrder{})
	require.NoError(t, err)
	assert.Equal(t, Review{
		Turns: []Turn{
			{"___", Choice{"b", false, new(0.25)}, Choice{"a", true, new(0.5)}, Poor},
			{"___", Choice{"a", true, new(0.5)}, Choice{"a", true, new(0.5)}, Best},
			{"_a_", Choice{"cab", false, new(0.3)}, Choice{"c", true, new(0.125)}, Unlucky},
			{"_a_", Choice{"cad", true, nil}, Choice{"c", true, new(0.125)}, Lucky},
		},
		Yours:  Result{Won: true, Guesses: 4, Misses: 2},
		Solver: Result{Won: true, Guesses: 4, Misses: 1},
	}, review)
	assert.Equal(t, Good, verdictOn(Choice{"s", true, new(0.38)}, Choice{"e", true, new(0.45)}))
}

func TestRivalsOfALostGame(t *testing.T) {
	solver := solverOf(t, "word,count\nlight,900\nnight,300\nmight,100\nsight,30\n")
	g := played(t, "might", strings.Fields("i g h t a b c d s light")...)
	review, err := g.Review(t.Context(), solver)
	require.NoError(t, err)
	require.NotNil(t, review.Rivals)
	assert.Equal(t, 2, review.Rivals.Fits)
	assert.Equal(t, 2, review.Rivals.Rank)
	assert.Equal(t, "night", review.Rivals.Words[0].Text)
}

func TestTheHintAndTheReviewKnowAClueFromWhenItWasShown(t *testing.T) {
	solver := solverOf(t, "word,count,clue\ncat,900,It purrs.\nhat,900,It is worn.\nbat,900,It flies.\nrat,3,It has a bald tail.\n")
	g := played(t, "rat", "a", "t")
	g.ShowClue("It has a bald tail.")
	hint, err := g.Hint(t.Context(), solver)
	require.NoError(t, err)
	assert.Equal(t, "r", hint.Text)

	data, err := json.Marshal(g)
	require.NoError(t, err)
	var back *Game
	require.NoError(t, json.Unmarshal(data, &back))
	back.Play("r")
	review, err := back.Review(t.Context(), solver)
	require.NoError(t, err)
	assert.Equal(t, Best, review.Turns[2].Verdict)

	late := played(t, "rat", "a", "t", "r")
	late.ShowClue("It has a bald tail.")
	review, err = late.Review(t.Context(), solver)
	require.NoError(t, err)
	assert.Equal(t, Lucky, review.Turns[2].Verdict)
}
