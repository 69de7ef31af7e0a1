package rescore

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
	"github.com/hangman/hangman/words"
)

// prefixedList has many words both bare and after "un", and "harmed" only bare.
func prefixedList(t *testing.T) *words.List {
	entries := "harmed"
	for first := 'b'; first <= 'z'; first++ {
		for _, rest := range []string{"onked", "umping", "ister"} {
			entries += " " + string(first) + rest + " un" + string(first) + rest
		}
	}
	return english(t, entries)
}

func shippedNetworks(t *testing.T, list *words.List) (*neural.Ranker, *neural.Speller) {
	checkpoint, err := checkpoints.Builtin()
	require.NoError(t, err)
	speller, err := neural.NewSpeller(checkpoint, list, "")
	require.NoError(t, err)
	ranker, err := neural.NewRanker(checkpoint, relatives.New(list, ""))
	require.NoError(t, err)
	return ranker, speller
}

func TestAnalogyAndTheRankerEachSeeARelativeWithAnotherBeginning(t *testing.T) {
	list := prefixedList(t)
	candidates := madeUp(t, list, "un_armed", "")
	var all []*candidate.Word
	for i := range candidates {
		candidates[i].Score = -15 // so that only the relatives differ
		all = append(all, &candidates[i])
	}
	best := func(factors []float64) string {
		return game.English().Spell(all[slices.Index(factors, slices.Max(factors))].Letters)
	}
	assert.Equal(t, "unharmed", best(ByAnalogy(relatives.New(list, "")).LogFactors(all)))
	ranker, _ := shippedNetworks(t, list)
	var verdicts []float64
	for _, evidence := range RankerEvidence(ranker, nil, all) {
		verdicts = append(verdicts, evidence[NetworkTerm])
	}
	assert.Equal(t, "unharmed", best(verdicts))
}

func TestVerdictsDoNotDependOnEarlierBoards(t *testing.T) {
	list := prefixedList(t)
	used := ByRanker(shippedNetworks(t, list))
	for _, wrong := range []string{"", "b", "bk", "b"} {
		want, err := factorsOf(madeUp(t, list, "un_a__ed", wrong), ByRanker(shippedNetworks(t, list)))
		require.NoError(t, err)
		got, err := factorsOf(madeUp(t, list, "un_a__ed", wrong), used)
		require.NoError(t, err)
		require.NotEmpty(t, got)
		assert.Equal(t, want, got)
	}
}
