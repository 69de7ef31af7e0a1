package ensemble

import (
	"context"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
)

func TestNewRefuses(t *testing.T) {
	pets, russian := newList(t, aToZ, "cat", "dog"), newList(t, "кот", "кот", "ток")
	tooSure, notANumber := 1.5, math.NaN()
	for message, options := range map[string]Options{
		`no strategy "best"; the choices are bigram`: {List: pets, Strategy: "best"},
		`not "maybe"`:             {List: pets, Secret: "maybe"},
		"not 1.5":                 {List: pets, MinConfidence: &tooSure},
		"not NaN":                 {List: pets, MinConfidence: &notANumber},
		"not 101":                 {List: pets, Words: MaxWords + 1},
		"missing.safetensors":     {List: pets, Strategy: "bigram", Checkpoint: filepath.Join(t.TempDir(), "missing.safetensors")},
		"is for another alphabet": {List: pets, Checkpoint: untrained(t, russian).Checkpoint},
		"hybrid strategy needs":   {List: russian, Strategy: "hybrid"},
	} {
		_, err := New(options)
		assert.ErrorContains(t, err, message)
	}
}

func TestTheDefaultSaysWhenItPlaysWithoutANetwork(t *testing.T) {
	var warnings []string
	solver, err := New(Options{List: newList(t, "кот", "кот", "ток"), Warn: func(w string) { warnings = append(warnings, w) }})
	require.NoError(t, err)
	assert.Equal(t, "ngram", solver.Name())
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "train-lstm")
	_, err = solver.With("lstm")
	assert.ErrorIs(t, err, ErrNoNetwork)
}

func TestABoardInAnotherAlphabetIsRefused(t *testing.T) {
	solver, err := New(Options{Strategy: "ngram", List: newList(t, "abc", "cab")})
	require.NoError(t, err)
	board, err := game.NewBoard(game.English(), "___", "", game.DefaultLives)
	require.NoError(t, err)
	_, err = solver.Guess(board)
	assert.ErrorContains(t, err, "alphabet")
}

func TestHeldOutWordsAreNotCounted(t *testing.T) {
	list := newList(t, aToZ, everyNth(t, 0, 500)...)
	_, heldOut := list.Split()
	word := list.Alphabet().Spell(heldOut.Word(0))
	for _, holdOut := range []bool{false, true} {
		solver, err := New(Options{Strategy: "ngram", List: list, HoldOut: holdOut, Secret: SecretListed})
		require.NoError(t, err)
		guess, err := solver.Hint(strings.ReplaceAll(word, word[:1], "_"), "")
		require.NoError(t, err)
		assert.Equal(t, !holdOut, guess.Words[0] == game.Candidate{Text: word, Chance: 1, Listed: true})
	}
}

func TestFallbackAsksTheNetworkOnlyWhenNoBigramConvinces(t *testing.T) {
	list := newList(t, aToZ, "cat", "cot", "cut", "cab")
	for _, c := range []struct {
		pattern, wrong string
		minConfidence  float64
		stage          string
	}{
		{"___", "", 1, "frequency"},
		{"c__", "", 0, "bigram"},
		{"c__", "", 0.5, "bigram"},
		{"c__", "", 0.6, "lstm"},
		{"c__", "aou", 0, "lstm"},
	} {
		solver, err := New(Options{Strategy: "fallback", List: list, MinConfidence: &c.minConfidence})
		require.NoError(t, err)
		guess, err := solver.Hint(c.pattern, c.wrong)
		require.NoError(t, err)
		assert.Equal(t, c.stage, guess.Stage, "%+v", c)
	}
}

func TestACallChangesTheOptionsForOneGuess(t *testing.T) {
	solver, err := New(Options{Strategy: "ngram", List: newList(t, aToZ, "bat", "cat")})
	require.NoError(t, err)
	board, err := game.NewBoard(solver.Alphabet(), "_at", "", game.DefaultLives)
	require.NoError(t, err)
	for _, c := range []struct {
		call  Call
		words int
	}{{Call{}, 10}, {Call{Secret: SecretListed}, 2}, {Call{Words: 3}, 3}, {Call{}, 10}} {
		guess, err := solver.GuessContext(t.Context(), board, c.call)
		require.NoError(t, err)
		assert.Len(t, guess.Words, c.words)
	}
	for message, call := range map[string]Call{
		`not "maybe"`: {Secret: "maybe"}, "not -1": {Words: -1}, "preferred words' alphabet": {Prefer: newList(t, "abc", "cab")},
	} {
		_, err := solver.GuessContext(t.Context(), board, call)
		assert.ErrorContains(t, err, message)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = solver.GuessContext(cancelled, board, Call{})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestNetworksCanComeFromBytes(t *testing.T) {
	options := untrained(t, newList(t, "кот", "кот", "ток"))
	file, err := os.ReadFile(options.Checkpoint)
	require.NoError(t, err)
	networks, err := checkpoints.Decode(file)
	require.NoError(t, err)
	solver, err := New(Options{List: options.List, Networks: networks})
	require.NoError(t, err)
	assert.Equal(t, "hybrid", solver.Name())

	options.Networks = networks
	_, err = New(options)
	assert.ErrorContains(t, err, "not both")
}
