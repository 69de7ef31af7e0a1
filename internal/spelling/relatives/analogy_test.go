package relatives

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

func TestAnalogy(t *testing.T) {
	// Every stem takes -ed. Those that end in k also take -ing, and those that end in p never do.
	entries := []string{"walked", "jumped"}
	for first := 'a'; first <= 'z'; first++ {
		for _, middle := range []string{"oo", "uu"} {
			start := string(first) + middle
			entries = append(entries, start+"ked", start+"king", middle+string(first)+"ped")
		}
	}
	list, err := words.New(game.English(), entries)
	require.NoError(t, err)
	index := New(list, "")
	analogy := func(word string) float64 {
		var letters []game.Letter
		for _, r := range word {
			letters = append(letters, game.Letter(r-'a'))
		}
		row := make([]float32, Features)
		index.Describe(letters, row)
		assert.Equal(t, AnalogiesIn(row), index.Analogies(letters), "the ranker sees the same")
		return index.Analogies(letters)[counts.Forward].Confidence
	}

	// Of 106 words in -ed, 52 have a relative in -ing. Of 53 in -ked, 50 pairs count: the rule's first two do not.
	// An ending's uses count only once its shorter ending has been seen, so the list's first words go missing:
	// two in -ed, and three in -ked.
	atLarge := (52 - ruleDiscount) / (106 - 2 + ruleSmoothing)
	assert.InDelta(t, (50+stemSmoothing*atLarge)/(53-3+stemSmoothing), analogy("walking"), 1e-6)
	assert.InDelta(t, stemSmoothing*atLarge/(53+stemSmoothing), analogy("jumping"), 1e-6)
	for _, word := range []string{"walkers", "talking", "a", "zzzzzzzzzzzzzz"} {
		assert.Zero(t, analogy(word), word)
	}
}
