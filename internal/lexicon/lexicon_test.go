package lexicon

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

var english = os.DirFS("../../words/lang/en")

func builtinLayer(t *testing.T) (*words.List, *Lexicon) {
	list, err := words.Builtin()
	require.NoError(t, err)
	layer, err := Open(list, english)
	require.NoError(t, err, "run make lexicons")
	return list, layer
}

func find(t *testing.T, layer *Lexicon, word string) (row int32, entry Entry) {
	v, symbols := layer.Vocabulary(len(word)), Symbols(game.English(), word)
	row, found := v.Find(symbols)
	require.True(t, found, word)
	require.Equal(t, []int32{row}, v.Matches(symbols, game.SetOf(symbols), 2))
	return row, v.Entries[row]
}

// weightOf returns the weight of an n-gram, or 0.
func weightOf(t *testing.T, layer *Lexicon, source Source, text ...string) float64 {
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

	assert.InEpsilon(t, 0.235, weightOf(t, layer, RunningText, "new", "york"), 0.3)
	assert.Positive(t, weightOf(t, layer, RunningText, "once", "upon", "a"))
	assert.Positive(t, weightOf(t, layer, Collocations, "kicked", "the", "bucket"))
	assert.Zero(t, weightOf(t, layer, Collocations, "kicked", "the", "pocket"))
}

func TestAVariantSpellingWeighsAsMuchAsTheListedOne(t *testing.T) {
	list, layer := builtinLayer(t)
	_, variant := find(t, layer, "racquet")
	_, listed := find(t, layer, "racket")
	assert.InEpsilon(t, listed.ListWeight, variant.ListWeight, 0.05)
	assert.False(t, list.Contains(Symbols(list.Alphabet(), "racquet")), "the list's hash must stay")
}

func TestEveryBlockDecodesToWordsThatExist(t *testing.T) {
	list, layer := builtinLayer(t)
	listed := 0
	for length := 1; length <= game.MaxWordLength; length++ {
		for row, entry := range layer.Vocabulary(length).Entries {
			if entry.ListWeight > 0 && list.Contains(layer.Vocabulary(length).Word(int32(row))) {
				listed++
			}
		}
	}
	assert.Equal(t, list.Len(), listed)
	require.NotEmpty(t, layer.phrases(spellingsPrefix))
	for name := range layer.phrases(spellingsPrefix) {
		if strings.HasPrefix(name, spellingsPrefix) {
			continue
		}
		table := decodeNgrams(len(name)-1, layer.phrases(spellingsPrefix).Read(name))
		for i, row := range table.words {
			if !layer.Vocabulary(int(name[2+i%table.followers])).Entries[row].Is(Linked) {
				require.Failf(t, "an n-gram holds a word that is not linked", "block %q, row %d", name, row)
			}
		}
	}
	size := int64(0)
	for _, name := range []string{LayerFile, PhrasesFile} {
		info, err := fs.Stat(english, name)
		require.NoError(t, err)
		size += info.Size()
	}
	assert.Less(t, size, int64(7_000_000))
}

func TestOnlyTheWholeBuiltinListHasTheLayer(t *testing.T) {
	builtin, _ := builtinLayer(t)
	train, _ := builtin.Split()
	own, err := words.New(game.English(), []string{"the", "cat"})
	require.NoError(t, err)
	for _, list := range []*words.List{train, own} {
		_, err := Open(list, english)
		assert.ErrorIs(t, err, ErrOtherList)
	}
}

func TestTheFormatServesAnyAlphabet(t *testing.T) {
	alphabet, err := game.NewAlphabet("а-я")
	require.NoError(t, err)
	list, err := words.New(alphabet, []string{"дом", "кот"})
	require.NoError(t, err)
	word := func(frequency float64) Statistics {
		return Statistics{Frequency: frequency, Opens: 1, Closes: 1, BackOff: 1}
	}
	corpus := Corpus{
		Words:  map[string]Statistics{"кот": word(0.01), "д'а": word(0.1)},
		Ngrams: []Ngram{{RunningText, []string{"кот", "д'а"}, 1}},
	}
	folder := fstest.MapFS{}
	for name, data := range Encode(list, corpus) {
		folder[name] = &fstest.MapFile{Data: data}
	}
	x, err := Open(list, folder)
	require.NoError(t, err)
	for want, text := range []string{"д'а", "кот", "дом"} {
		row, _ := x.Vocabulary(3).Find(Symbols(alphabet, text))
		assert.Equal(t, int32(want), row, "frequent words come first")
	}
	first, _ := x.Ngrams(RunningText, []int{3, 3}).After(1)
	assert.Equal(t, []int32{0}, x.Ngrams(RunningText, []int{3, 3}).Followers(first))
	_, found := x.Vocabulary(3).Find(Symbols(alphabet, "ток"))
	assert.False(t, found)
}

// watched is a folder that notes which files are opened.
type watched struct {
	fs.FS
	opened []string
}

func (w *watched) Open(name string) (fs.File, error) {
	w.opened = append(w.opened, name)
	return w.FS.Open(name)
}

func TestEachFileIsOpenedWhenItIsNeeded(t *testing.T) {
	list, err := words.Builtin()
	require.NoError(t, err)
	folder := &watched{FS: english}
	x, err := Open(list, folder)
	require.NoError(t, err)
	assert.Equal(t, "Paris", x.Spell("paris"))
	assert.NotEmpty(t, x.Vocabulary(4).Entries)
	assert.Equal(t, []string{LayerFile}, folder.opened)
	assert.Positive(t, weightOf(t, x, RunningText, "new", "york"))
	assert.Equal(t, []string{LayerFile, PhrasesFile}, folder.opened)
}

func TestShelvesHoldWhatTheWholeFileDoesAndAPhraseOpensOnlyItsOwn(t *testing.T) {
	list, whole := builtinLayer(t)
	shelves, err := Shelves(english)
	require.NoError(t, err)
	shelves[LayerFile], err = fs.ReadFile(english, LayerFile)
	require.NoError(t, err)
	files := fstest.MapFS{}
	for name, data := range shelves {
		files[name] = &fstest.MapFile{Data: data}
	}
	folder := &watched{FS: files}
	shelved, err := Open(list, folder)
	require.NoError(t, err)
	for _, lengths := range [][]int{{3, 4}, {3, 4, 4}, {9, 2}} {
		require.NotNil(t, whole.Ngrams(RunningText, lengths))
		assert.True(t, assert.ObjectsAreEqual(whole.Ngrams(RunningText, lengths), shelved.Ngrams(RunningText, lengths)), lengths)
	}
	assert.Equal(t, []string{LayerFile, PhrasesFile, "phrases-3-4.bin", "phrases-7-2.bin"}, folder.opened)
	assert.Equal(t, "New York", shelved.Spell("new york"))
}
