package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/words"
)

func TestRandomWordFollowsTheWeights(t *testing.T) {
	list, err := words.Read(strings.NewReader("of,9000\napple,900\nmelon,100\n"), "counts", words.Options{})
	require.NoError(t, err)
	const draws = 2000
	drawn := map[string]int{}
	for seed := range uint64(draws) {
		word, err := randomWord(list, seed, nil)
		require.NoError(t, err)
		drawn[word]++
	}
	apple, melon := list.Weight(0), list.Weight(1)
	require.Greater(t, apple, melon)
	assert.InDelta(t, apple/(apple+melon), float64(drawn["apple"])/draws, 0.03)
	assert.Equal(t, draws, drawn["apple"]+drawn["melon"], "a short word was drawn")
}

func TestRandomWordFromOnlyShortOnesIsNeverExcluded(t *testing.T) {
	list, err := words.Read(strings.NewReader("cat\ndog\n"), "short", words.Options{})
	require.NoError(t, err)
	for seed := range uint64(8) {
		word, err := randomWord(list, seed, []string{"dog"})
		require.NoError(t, err)
		assert.Equal(t, "cat", word)
	}
	_, err = randomWord(list, 1, []string{"cat", "dog"})
	assert.ErrorIs(t, err, errNoSecret)
}
