package propose

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// repeats is a source that only this file knows: a setter who holds one of the four keys down.
type repeats struct{}

func (repeats) Fill(s *prior.Slot, weight float64) {
	const keys = 4
	for key := range game.Letter(keys) {
		secret := slices.Repeat([]game.Letter{key}, len(s.Pattern))
		if lexicon.Fits(secret, s.Pattern, s.Guessed) {
			s.Add(candidate.Set{{Letters: secret, Chance: weight / keys, Weight: weight / keys, Listed: true}})
		}
	}
}

func TestANewSourceTakesOneFile(t *testing.T) {
	list := read(t, tinyList)
	likeliest := func(pattern string, weights prior.Weights) game.Candidate {
		board, err := game.NewBoard(list.Alphabet(), pattern, "abc", game.DefaultLives)
		require.NoError(t, err)
		b, err := believe(t, list, board, 100, prior.Listed, prior.Weighted{Source: repeats{}, Weights: weights})
		require.NoError(t, err)
		return b.Likeliest(1)[0]
	}
	assert.False(t, likeliest("___", prior.Weights{prior.InPhrase: 1}).Listed, "it has no weight for a word alone")
	assert.True(t, likeliest("___", prior.Weights{prior.Alone: 1}).Listed)
	assert.True(t, likeliest("___ __", prior.Weights{prior.InPhrase: 1}).Listed)
	assert.True(t, likeliest("___ __", prior.Weights{prior.Whole: 1}).Listed)

	// It shares the chance with the language's own sources, by its weight.
	board, err := game.NewBoard(list.Alphabet(), "___", "", game.DefaultLives)
	require.NoError(t, err)
	b, err := believe(t, list, board, 100, prior.Any, prior.Weighted{Source: repeats{}, Weights: prior.Weights{prior.Alone: 1.5}})
	require.NoError(t, err)
	assertBelief(t, bruteForce(list, read(t, "aaa\nbbb\nccc\nddd\n"), board, prior.Any, one), b, 2*doubt)

	assert.Equal(t, 0.25, prior.Chance(repeats{}, prior.ReadText(list.Alphabet(), "bb bb"), nil))
	assert.Zero(t, prior.Chance(repeats{}, prior.ReadText(list.Alphabet(), "bad"), nil))
}
