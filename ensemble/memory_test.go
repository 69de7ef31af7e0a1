package ensemble

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func TestRecallGivesOnlyTheGuessOfTheSameBoardAndCall(t *testing.T) {
	solver, err := New(Options{Strategy: "ngram", List: newList(t, aToZ, "bat", "cat")})
	require.NoError(t, err)
	board, err := game.NewBoard(solver.Alphabet(), "_at", "", game.DefaultLives)
	require.NoError(t, err)
	_, ok := solver.Recall(board, Call{})
	assert.False(t, ok, "before any guess")

	want, err := solver.Guess(board)
	require.NoError(t, err)
	got, ok := solver.Recall(board, Call{Secret: SecretAny})
	assert.True(t, ok)
	assert.Equal(t, want, got)

	for _, call := range []Call{{Secret: SecretListed}, {Words: 3}, {Prefer: newList(t, aToZ, "hat")}} {
		_, ok := solver.Recall(board, call)
		assert.False(t, ok, "%+v", call)
	}
}

func TestABoardWithEveryFillingExcludedIsAtFault(t *testing.T) {
	solver, err := New(Options{Strategy: "ngram", List: newList(t, "abc", "cab")})
	require.NoError(t, err)
	board, err := game.NewBoardWith(solver.Alphabet(), "_ab", "", game.DefaultLives, game.Rules{Exclude: []string{"cab"}})
	require.NoError(t, err)
	_, err = solver.Guess(board)
	assert.ErrorIs(t, err, game.ErrNothingFits)
}
