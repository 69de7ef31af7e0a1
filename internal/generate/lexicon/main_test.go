package main

import (
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

func recipeOf(t *testing.T, code string) recipe {
	t.Helper()
	r, err := readRecipe(os.DirFS("../../../words/lang/" + code))
	require.NoError(t, err)
	return r
}

// copyOf returns a folder that holds a copy of another.
func copyOf(t *testing.T, path string) string {
	t.Helper()
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS(path)))
	return folder
}

func tokens(centibels float64, texts ...string) (all []token) {
	for _, text := range texts {
		all = append(all, token{text, math.Pow(10, -centibels/100)})
	}
	return all
}

func newCorpus(tokens []token) corpus {
	c := corpus{tokens, map[string]float64{}}
	for _, t := range tokens {
		c.frequency[t.text] = t.frequency
	}
	return c
}

func TestTokensBecomeWords(t *testing.T) {
	french := recipeOf(t, "fr")
	got := french.words(slices.Concat(
		tokens(400, "élève", "élevé", "créée", "jusqu'à", "l", "tgv"),
		tokens(600, "b", "pfft", "nooon", "00h", "www.site", "señor", "да"),
	))
	assert.ElementsMatch(t, []string{"eleve", "creee", "jusqu", "a", "l", "tgv"}, slices.Collect(maps.Keys(got)))
	assert.InEpsilon(t, 2e-4, got["eleve"], 1e-9)

	german := recipeOf(t, "de")
	got = german.words(tokens(600, "schifffahrt", "gaaaaanz", "hallooo"))
	assert.Equal(t, []string{"schifffahrt"}, slices.Collect(maps.Keys(got)))
}

func TestForeignTokensAreDroppedAndLoanWordsKept(t *testing.T) {
	english := newCorpus(slices.Concat(tokens(200, "that", "with", "have"), tokens(400, "computer")))
	german := newCorpus(slices.Concat(tokens(200, "nicht"), tokens(420, "that", "with", "have", "computer")))
	native := german.nativeTokens("de", map[string]corpus{"en": english, "de": german})
	assert.Equal(t, slices.Concat(tokens(200, "nicht"), tokens(420, "computer")), native)
}

func TestAListWeighsHeadwordsMore(t *testing.T) {
	g := generator{sources: sources{hunspell: t.TempDir()}}
	text := newCorpus(slices.Concat(tokens(400, "żaba", "żabie"), tokens(460, "żabom")))
	l, folder := newLayer(recipeOf(t, "pl"), text), copyOf(t, "../../../words/lang/pl")
	require.ErrorContains(t, g.startCounted(l, folder), "hunspell-pl")

	require.NoError(t, os.WriteFile(filepath.Join(g.hunspell, "pl_PL.dic"), []byte("1\n\xbfaba/MN\n"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(g.hunspell, "pl_PL.aff"), []byte("SET ISO8859-2\n"), 0o600))
	require.NoError(t, g.startCounted(l, folder))
	// The boost of 12 is 28 levels, once rounded, and a quarter of the frequency is 8 more.
	assert.Equal(t, map[string]float32{"żaba": 1, "żabie": packed.Weight(28), "żabom": packed.Weight(36)}, l.listWeights)
}

func TestOnlyTheHeaviestAreKept(t *testing.T) {
	assert.Equal(t, []string{"c", "a"}, heaviest(map[string]float64{"a": 1, "b": 1, "c": 2}, 2))
}

func TestThePickModelFindsTheSharesOfItsExamples(t *testing.T) {
	// Two of ten words have a feature, and they got three of the four picks.
	m := pickModel{make([]features, 10), []float64{0.5, 0.25, 0.25, 0, 0, 0, 0, 0, 0, 0}}
	m.words[0][defined] = 1
	m.words[1][defined] = 1
	chances, err := m.fit()
	require.NoError(t, err)
	assert.InDelta(t, 0.75/2, chances[0], 0.01)
	assert.InDelta(t, 0.25/8, chances[9], 0.003)
}

func writeFiles(t *testing.T, files map[string]string) (folder string) {
	t.Helper()
	folder = t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return folder
}

func TestAWordnetsOtherLanguagesStayOutOfTheDictionary(t *testing.T) {
	dog := &synset{}
	g := generator{synsets: &synsets{byName: map[string]*synset{"1-n": dog}}}
	g.nltk = writeFiles(t, map[string]string{
		"extended_omw/wikt/wn-wikt-spa.tab": "1-n\tspa:lemma\tperro\n1-n\tspa:lemma\tcan\n1-n\tals:lemma\tqen\n",
		"extended_omw/cldr/wn-cldr-spa.tab": "",
		"omw-1.4/mcr/wn-data-spa.tab":       "1-n\tlemma\tchucho\n1-n\tspa:def\tanimal\n",
	})
	d, err := g.readDictionary(recipeOf(t, "es"))
	require.NoError(t, err)
	assert.Equal(t, []string{"can", "chucho", "perro"}, d.sorted())
	require.NoError(t, g.synsets.countTranslations(g.nltk))
	assert.Equal(t, 2, dog.translations)
}

func TestEmojiWithoutAGroupNameNothing(t *testing.T) {
	folder := writeFiles(t, map[string]string{"en/data.json": `[
		{"label": "regional indicator A"}, {"label": "smiling face", "group": 0}, {"label": "flag: Peru", "tags": ["PE"], "group": 9}
	]`})
	names, err := readEmoji(folder, "en", game.English())
	require.NoError(t, err)
	assert.Equal(t, map[string]bool{"smiling face": true, "peru": true}, names)
}
