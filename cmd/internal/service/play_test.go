package service

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

func inJSON(t *testing.T, value any) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func TestChatComesAfterGuessesAndCostsNothingWithoutThePrefix(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	got := ask[Played](t, s, RoutePlay, `{"secret_word": "Otter", "chat": ["hello", "LMAOO", "W", "L", "F", "!stats", "!t", "!o"], "guesses": ["t"]}`)
	assert.Equal(t, "ott__", got.Pattern)
	assert.Equal(t, game.DefaultLives, got.LivesLeft)
	require.Len(t, got.Chat, 8)
	assert.Equal(t, host.Repeat, got.Chat[6].Outcome)
	assert.Empty(t, got.Spelling)

	got = ask[Played](t, s, RoutePlay, `{"secret_word": "Otter", "prefix": "!hm", "chat": ["!z", "!hm utter", "otter"]}`)
	assert.True(t, got.Won)
	assert.Equal(t, []string{"utter"}, got.WrongWords)
	assert.Equal(t, "Otter", got.Spelling)
}

func TestCountedPlaysTheSameGameAgain(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	const request = `{"secret_word": "ice cream", "reveal": "eu", "prefix": "?", "guesses": %s, "chat": %s}`
	chat := []string{"+", "?+", "?reveal", `{"reveal": true}`, "?z 🙏", "?z", "?u", "?guess **whatever**", "?🇲"}
	first := ask[Played](t, s, RoutePlay, fmt.Sprintf(request, `["+", "reveal", null, {"reveal": true}]`, inJSON(t, chat)))
	assert.Equal(t, "i_e __e_m", first.Pattern)
	assert.Equal(t, "z", first.Wrong)
	assert.JSONEq(t, `[{"reveal": true}, "z", "whatever", "m"]`, inJSON(t, first.Counted))

	again := ask[Played](t, s, RoutePlay, fmt.Sprintf(request, inJSON(t, first.Counted), `[]`))
	first.Guesses, first.Chat, again.Guesses, again.Chat = nil, nil, nil, nil
	assert.Equal(t, first, again)
}

func TestLongChatMessagesAreOnlyIgnored(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	for _, chat := range [][]string{
		slices.Repeat([]string{strings.Repeat("chat ", 100)}, maxGuesses-1), slices.Repeat([]string{"!z " + strings.Repeat("🙂x", 2000)}, 50),
	} {
		got := ask[Played](t, s, RoutePlay, `{"secret_word": "otter", "chat": `+inJSON(t, append(chat, "!t"))+`}`)
		assert.Equal(t, []Step{{text: "t"}}, got.Counted)
	}
	assert.Equal(t, StatusTooLarge, s.Call(t.Context(), RoutePlay, make([]byte, maxPlayBytes+1)).Status)
}

func TestPlayNamesTheFieldAtFault(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	for _, c := range []struct {
		field string
		value any
		code  message.Code
	}{
		{"chat", make([]string, maxGuesses+1), "too_many_messages"},
		{"prefix", strings.Repeat("ж", maxPrefixLength+1), "prefix_too_long"},
		{"reveal", "aж", "letter_not_in_alphabet"},
		{"reveal", "a1", "not_a_letter"},
		{"prefer", strings.Repeat("a", MaxRequestBytes), "list_too_large"},
		{"chat", []any{revealInJSON}, "wrong_type"},
		{"guesses", []any{map[string]bool{"reveal": false}}, "wrong_type"},
		{"guesses", []int{1}, "wrong_type"},
	} {
		failure := refusal(t, s, RoutePlay, inJSON(t, map[string]any{"secret_word": "otter", c.field: c.value}))
		assert.Equal(t, c.field, failure.Field)
		assert.Equal(t, c.code, failure.Code, c.field)
	}
}

// deckSolver has a deck of one row.
type deckSolver struct{ Solver }

func (deckSolver) Deck(string) ([]words.Entry, error) {
	return []words.Entry{{Secret: "bär", Clue: "Er brummt"}}, nil
}

func TestASolverIsLoadedOnlyForAClueOrAFinishedGamesReview(t *testing.T) {
	loads := 0
	config := fakeConfig(fakeSolver{})
	config.Load = func(_ context.Context, code string, _ game.Alphabet, _ string) (Solver, error) {
		loads++
		return deckSolver{fakeIn(code, fakeSolver{})}, nil
	}
	s := New(config)
	const start = `{"secret_word": "Bär", "lang": "de", "with_review": true, `
	unfinished := ask[Played](t, s, RoutePlay, start+`"chat": ["!r"]}`)
	assert.Nil(t, unfinished.Review)
	assert.Zero(t, loads)

	clued := s.Call(t.Context(), RoutePlay, []byte(start+`"with_clue": true}`))
	assert.Contains(t, string(clued.JSON), `"clue":"Er brummt"`)
	assert.NotContains(t, string(clued.JSON), "är")

	finished := ask[Played](t, s, RoutePlay, start+`"guesses": ["x", {"reveal": true}], "chat": ["baer"]}`)
	require.NotNil(t, finished.Review)
	assert.Equal(t, host.Result{Won: true, Guesses: 2, Misses: 1, Revealed: 1}, finished.Review.Yours)
	assert.Len(t, finished.Review.Turns, 2)
	assert.Empty(t, finished.Clue)
}
