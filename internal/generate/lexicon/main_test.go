package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/generate/wordfreq"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

func recipeOf(t *testing.T, code string) (recipe, game.Alphabet) {
	t.Helper()
	return recipes[slices.IndexFunc(recipes, func(r recipe) bool { return r.code == code })], languages.Alphabet(code)
}

func tokens(centibels int, texts ...string) []wordfreq.Token {
	var all []wordfreq.Token
	for _, text := range texts {
		all = append(all, wordfreq.Token{Text: text, Centibels: centibels})
	}
	return all
}

func TestTokensBecomeWords(t *testing.T) {
	french, alphabet := recipeOf(t, "fr")
	got := french.words(slices.Concat(
		tokens(400, "élève", "élevé", "créée", "jusqu'à", "l", "tgv"),
		tokens(600, "b", "pfft", "nooon", "00h", "www.site", "señor", "да"),
	), alphabet)
	assert.ElementsMatch(t, []string{"eleve", "creee", "jusqu", "a", "l", "tgv"}, slices.Collect(maps.Keys(got)))
	assert.InEpsilon(t, 2e-4, got["eleve"], 1e-9)

	german, alphabet := recipeOf(t, "de")
	got = german.words(tokens(600, "schifffahrt", "gaaaaanz", "hallooo"), alphabet)
	assert.Equal(t, []string{"schifffahrt"}, slices.Collect(maps.Keys(got)))
}

func TestForeignTokensAreDroppedAndLoanWordsKept(t *testing.T) {
	native := nativeTokens("de", map[string]corpus{
		"en": newCorpus(slices.Concat(tokens(200, "that", "with", "have"), tokens(400, "computer"))),
		"de": newCorpus(slices.Concat(tokens(200, "nicht"), tokens(420, "that", "with", "have", "computer"))),
	})
	assert.Equal(t, slices.Concat(tokens(200, "nicht"), tokens(420, "computer")), native)
}

func TestWriteList(t *testing.T) {
	g := generator{sources: sources{hunspell: t.TempDir()}, root: t.TempDir(), weighting: weighting{size: 3, exponent: 0.5, headwordBoost: 4}}
	g.corpora = map[string]corpus{"pl": newCorpus(slices.Concat(tokens(400, "żaba", "żabie"), tokens(460, "żabom"), tokens(700, "żabami")))}
	polish, _ := recipeOf(t, "pl")
	_, err := g.writeCounted(polish)
	require.ErrorContains(t, err, "hunspell-pl")

	require.NoError(t, os.WriteFile(filepath.Join(g.hunspell, "pl_PL.dic"), []byte("1\n\xbfaba/MN\n"), 0o600))
	_, err = g.writeCounted(polish)
	require.NoError(t, err)
	data, err := os.ReadFile(filepath.Join(g.root, "words", "lang", "pl", "pl.words.gz"))
	require.NoError(t, err)
	list, err := words.Unpack(data)
	require.NoError(t, err)
	weights := map[string]float64{}
	for i := range list.Len() {
		weights[list.Alphabet().Spell(list.Word(i))] = list.Weight(i)
	}
	assert.Equal(t, map[string]float64{"żaba": 1, "żabie": 0.25, "żabom": 0.125}, weights)
}
