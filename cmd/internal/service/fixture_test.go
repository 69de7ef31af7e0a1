package service

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

// fakeSolver guesses in alphabet order, and gives its name as the stage.
type fakeSolver struct {
	name   string
	list   *words.List
	before func(context.Context, game.Board, ensemble.Call) // runs at the start of each guess, if set
}

func (s fakeSolver) Name() string { return s.name }

func (s fakeSolver) List() *words.List { return s.list }

func (fakeSolver) Categories() []game.Category { return []game.Category{} }

func (fakeSolver) Category(text string) (game.Category, error) {
	return game.Category{Name: text, Reading: game.Related}, language.Told{Category: text}.Check()
}

func (fakeSolver) UsualName(string) string { return "" }

func (fakeSolver) Deck(string) ([]words.Entry, error) { return nil, nil }

func (fakeSolver) Spelling(secret string) string { return secret }

func (fakeSolver) Recall(game.Board, ensemble.Call) (game.Guess, bool) { return game.Guess{}, false }

func (s fakeSolver) GuessContext(ctx context.Context, board game.Board, call ensemble.Call) (game.Guess, error) {
	if s.before != nil {
		s.before(ctx, board, call)
	}
	letters := game.Rank(make([]float64, board.Alphabet().Len()), board.Open())
	return game.Guess{Letter: letters[0].Letter, Letters: letters, Chances: true, Stage: s.name}, ctx.Err()
}

// fakeIn knows a few words in a language's alphabet. Its strategy is ngram unless another is named.
func fakeIn(code string, solver fakeSolver) Solver {
	entries := []string{"badge", "cabbage", "faced"}
	if code == "ru" {
		entries = []string{"багаж"}
	}
	list, err := words.New(languages.Find(code).Alphabet, entries)
	if err != nil {
		panic(err)
	}
	if solver.name == "" {
		solver.name = "ngram"
	}
	solver.list = list
	return solver
}

// fakeConfig plays a list of the user's own by default.
func fakeConfig(solver fakeSolver) Config {
	load := func(_ context.Context, code string, _ game.Alphabet, strategy string) (Solver, error) {
		return fakeIn(cmp.Or(code, languages.English), fakeSolver{name: strategy, before: solver.before}), nil
	}
	return Config{Default: fakeIn(languages.English, solver), Load: load}
}

// ask makes a request that must succeed. It is safe in any goroutine.
func ask[Result any](t *testing.T, s *Service, route, body string) (result Result) {
	t.Helper()
	reply := s.Call(t.Context(), route, []byte(body))
	if assert.Equal(t, StatusOK, reply.Status, "%s", reply.JSON) {
		assert.NoError(t, json.Unmarshal(reply.JSON, &result))
	}
	return result
}

// realService plays ngram on a short list.
func realService(t *testing.T) *Service {
	list, err := words.New(game.English(), strings.Fields("banana bandana brenda bertha apple ample cherry quince"))
	require.NoError(t, err)
	player, err := ensemble.New(ensemble.Options{List: list, Strategy: "ngram"})
	require.NoError(t, err)
	return New(Config{Default: player, Strategy: "ngram", Secret: ensemble.SecretListed})
}
