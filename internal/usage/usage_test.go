package usage

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

func builtinLayer(t *testing.T) (*words.List, *English) {
	list, err := words.Builtin()
	require.NoError(t, err)
	layer, err := Open(list)
	require.NoError(t, err)
	require.NotNil(t, layer, "english.bin was made for another built-in list: run make usage")
	return list, layer
}

func find(t *testing.T, layer *English, word string) (row int32, entry Entry) {
	v := layer.Vocabulary(len(word))
	rows := v.Matches(Symbols(word), game.SetOf(Symbols(word)), 2)
	require.Len(t, rows, 1, word)
	return rows[0], v.Entries[rows[0]]
}

// weightOf returns the weight of an n-gram, or 0.
func weightOf(t *testing.T, layer *English, source Source, text ...string) float64 {
	var lengths []int
	var rows []int32
	for _, word := range text {
		row, _ := find(t, layer, word)
		lengths, rows = append(lengths, len(word)), append(rows, row)
	}
	table := layer.Ngrams(source, lengths)
	for i, end := table.After(rows[0]); i < end; i++ {
		if slices.Equal(table.Followers(i), rows[1:]) {
			return table.Weight(i)
		}
	}
	return 0
}

func TestTheLayerKnowsWordsAndWhatFollowsThem(t *testing.T) {
	_, layer := builtinLayer(t)
	_, the := find(t, layer, "the")
	assert.InEpsilon(t, 0.05, the.Rarity.Frequency(), 0.2)
	assert.Positive(t, the.ListWeight)
	assert.Negative(t, the.Closes)
	_, contraction := find(t, layer, "don't")
	assert.Zero(t, contraction.ListWeight)

	assert.InEpsilon(t, 0.235, weightOf(t, layer, Speech, "new", "york"), 0.3)
	assert.Positive(t, weightOf(t, layer, Speech, "once", "upon", "a"))
	assert.Positive(t, weightOf(t, layer, Collocations, "kicked", "the", "bucket"))
	assert.Zero(t, weightOf(t, layer, Collocations, "kicked", "the", "pocket"))
}

func TestEveryBlockDecodesToWordsThatExist(t *testing.T) {
	list, layer := builtinLayer(t)
	listed := 0
	for length := 1; length <= game.MaxWordLength; length++ {
		for _, entry := range layer.Vocabulary(length).Entries {
			if entry.ListWeight > 0 {
				listed++
			}
		}
	}
	assert.Equal(t, list.Len(), listed)
	for name := range layer.blocks {
		if source := Source(name[0]); source != Speech && source != Collocations {
			continue
		}
		table := decodeNgrams(len(name)-1, layer.blocks.read(name))
		for i, row := range table.words {
			if !layer.Vocabulary(int(name[2+i%table.followers])).Entries[row].Linked {
				require.Failf(t, "an n-gram holds a word that is not linked", "block %q, row %d", name, row)
			}
		}
	}
	assert.Less(t, len(data), 7_000_000)
}

func TestOnlyTheWholeBuiltinListHasTheLayer(t *testing.T) {
	builtin, _ := builtinLayer(t)
	train, _ := builtin.Split()
	own, err := words.New(game.English(), []string{"the", "cat"})
	require.NoError(t, err)
	for _, list := range []*words.List{train, own} {
		layer, err := Open(list)
		require.NoError(t, err)
		assert.Nil(t, layer)
	}
}

func TestAnArchiveThatIsCutShortIsRefused(t *testing.T) {
	blocks := archive{}
	blocks.add("name", []byte("one"), []byte("two"))
	file := string(blocks.file())
	whole, err := openArchive(file)
	require.NoError(t, err)
	assert.Equal(t, "onetwo", string(whole.read("name")))
	for size := 1; size < len(file); size++ {
		_, err := openArchive(file[:size])
		assert.Error(t, err)
	}
}
