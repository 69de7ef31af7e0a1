package host

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func played(t *testing.T, secret string, moves ...string) *Game {
	t.Helper()
	start, err := game.New(game.English(), secret, game.DefaultLives)
	require.NoError(t, err)
	g := NewGame(start)
	for _, move := range moves {
		_, err := g.Play(move)
		require.NoError(t, err, move)
	}
	return g
}

func TestSlipsCostNoLife(t *testing.T) {
	g := played(t, "cafe", "É", "z", "cake")
	for move, cause := range map[string]string{
		" ": "guess a letter", "e": "guessed before", "Z": "guessed before", "cake": "tried before",
		"7": "not in the alphabet", "ж": "not in the alphabet", "aa": "all 4", "жжжж": "not in the alphabet",
	} {
		_, err := g.Play(move)
		assert.ErrorContains(t, err, cause, move)
	}
	assert.Equal(t, Result{Guesses: 3, Misses: 2}, g.Result())
}

func TestAWholePhraseWins(t *testing.T) {
	g := played(t, "don't go", " Dont GO ")
	assert.Equal(t, Result{Won: true, Guesses: 1}, g.Result())
	_, err := g.Play("x")
	assert.ErrorIs(t, err, game.ErrSolved)
}

func TestReviewSetsEachMoveBesideTheSolvers(t *testing.T) {
	review, err := played(t, "cad", "b", "a", "cab", "cad").Review(t.Context(), inOrder)
	require.NoError(t, err)
	assert.Equal(t, Review{
		Turns: []Turn{
			{"___", Choice{"b", false, new(0.25)}, Choice{"a", true, new(0.5)}},
			{"___", Choice{"a", true, new(0.5)}, Choice{"a", true, new(0.5)}},
			{"_a_", Choice{"cab", false, new(0.3)}, Choice{"c", true, new(0.125)}},
			{"_a_", Choice{"cad", true, nil}, Choice{"c", true, new(0.125)}},
		},
		Yours:  Result{Won: true, Guesses: 4, Misses: 2},
		Solver: Result{Won: true, Guesses: 4, Misses: 1},
	}, review)
}
