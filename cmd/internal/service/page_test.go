package service

import (
	"context"
	"encoding/base64"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

func TestThePagePastesPreferredWords(t *testing.T) {
	var call ensemble.Call
	s := New(fakeConfig(fakeSolver{before: func(_ context.Context, _ game.Board, c ensemble.Call) { call = c }}))
	v := ask[view](t, s, "page/board", `{"board": "? ? ?", "lang": "de", "prefer": "Bär, Otter, Fuchs"}`)
	assert.Equal(t, "de", v.Lang)
	assert.Len(t, v.Answer.Letters, pageTop)
	require.NotNil(t, call.Prefer)
	assert.Equal(t, "bär", call.Prefer.Alphabet().Spell(call.Prefer.Word(0)))
	assert.Equal(t, "prefer", refusal(t, s, "page/board", `{"board": "___", "prefer": "123"}`).Field)

	picked := ask[tokenResult](t, s, "page/pick", `{"prefer": "otter"}`)
	assert.Equal(t, puzzle{"", "otter"}.token(), picked.Token)
}

func TestWatchTellsTheWordFromItsKind(t *testing.T) {
	var call ensemble.Call
	s := New(fakeConfig(fakeSolver{before: func(_ context.Context, _ game.Board, c ensemble.Call) { call = c }}))
	v := ask[view](t, s, "page/watch", `{"word": "Banana", "secret": "tricky", "given": "ba", "guessed": "b", "moves": ["brenda", "n"]}`)
	assert.Equal(t, ensemble.SecretTricky, call.Secret)
	assert.Equal(t, "b_n_na", v.Pattern)
	assert.Equal(t, 4, v.LivesLeft)
	assert.Equal(t, "a", v.Answer.Letter, "a given letter can still be guessed")
}

func TestAPersonGuesses(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	token := ask[tokenResult](t, s, "page/challenge", `{"word": "Bär", "lang": "de"}`).Token
	play := func(route, rest string) view { return ask[view](t, s, route, `{"token": "`+token+`", `+rest+`}`) }

	v := play("page/guess", `"moves": ["Ä", "x"], "lang": "ru"`)
	assert.Equal(t, "_ä_", v.Pattern)
	assert.Equal(t, "de", v.Lang)
	assert.Nil(t, v.Answer)
	assert.Empty(t, v.Secret)

	v = play("page/guess", `"moves": ["a"], "hint": true`)
	assert.Equal(t, "b", v.Answer.Letter)
	assert.Empty(t, v.Secret)

	assert.True(t, play("page/guess", `"moves": ["bär"]`).Solved)
	assert.Equal(t, "bär", play("page/guess", `"moves": ["x"], "lives": 1, "hint": true`).Secret)

	turns := play("page/review", `"moves": ["r", "bär"]`).Review.Turns
	require.Len(t, turns, 2)
	assert.Equal(t, "r", turns[0].Yours.Guess)
	assert.Equal(t, "a", turns[0].Solver.Guess)
	assert.Equal(t, "moves", refusal(t, s, "page/guess", `{"token": "`+token+`", "moves": ["r", "r"]}`).Field)
}

func TestPickFollowsItsSeed(t *testing.T) {
	s := realService(t)
	seen := map[string]bool{}
	for _, seed := range "123456" {
		request := `{"difficulty": "easy", "seed": ` + string(seed) + `}`
		token := ask[tokenResult](t, s, "page/pick", request).Token
		assert.Equal(t, token, ask[tokenResult](t, s, "page/pick", request).Token)
		seen[token] = true
	}
	assert.Greater(t, len(seen), 1)
	assert.Equal(t, "difficulty", refusal(t, s, "page/pick", `{"difficulty": "cruel"}`).Field)
}

func TestTokens(t *testing.T) {
	const shared = "zK6wNvULdxRdBMyOdvLWfhJ4DYjnOoCJZdAcY3hqi2w9gc-Fmcm6PEta0cUZtQKFeS0" // links that people keep must go on working
	want := puzzle{"en", "note: a phrase that is longer than one hash"}
	assert.Equal(t, shared, want.token())
	got, err := readToken(shared)
	require.NoError(t, err)
	assert.Equal(t, want, got)

	decoded, err := base64.RawURLEncoding.DecodeString(shared)
	require.NoError(t, err)
	assert.NotContains(t, string(decoded), "phrase")
	for n := range len(shared) {
		_, err := readToken(shared[:n])
		assert.ErrorIs(t, err, errDamagedToken, n)
	}
}
