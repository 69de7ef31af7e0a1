package ensemble

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/simgames"
)

// TestTheShippedGuesserHasLearned plays held-out words. A guesser that is not shown the guessed letters
// falls short of the bound.
func TestTheShippedGuesserHasLearned(t *testing.T) {
	if testing.Short() {
		t.Skip("plays for some seconds")
	}
	base, err := New(Options{HoldOut: true, Secret: SecretUnlisted})
	require.NoError(t, err)
	secrets := heldOutSecrets(t, 200)
	winRate := func(name string) float64 {
		solver, err := base.With(name)
		require.NoError(t, err)
		var tally simgames.Tally
		require.NoError(t, tally.Add(play(t, solver, Call{}, secrets...)))
		return tally.Score(0).WinRate
	}
	assert.Greater(t, winRate("lstm")-winRate("bigram"), 0.46, "the gap is 0.51")
}

func TestHybridPlaysWithARankerOrWithoutButNotWithPartOfOne(t *testing.T) {
	list := newList(t, aToZ, everyNth(t, 0, 200)...)
	without := func(prefix string) Options {
		return Options{List: list, Networks: builtinWithout(t, prefix), Secret: SecretUnlisted}
	}
	var chances []float64
	for _, options := range []Options{without("guesser."), without("ranker.")} {
		solver, err := New(options)
		require.NoError(t, err)
		guess, err := solver.Hint("_a__er", "sot")
		require.NoError(t, err)
		assert.Equal(t, "lstm", guess.Stage)
		chances = append(chances, guess.Letters[0].Score)
	}
	assert.NotEqual(t, chances[0], chances[1])

	_, err := New(without("ranker.hidden"))
	assert.ErrorContains(t, err, `no tensor "ranker.hidden.bias"`)
}
