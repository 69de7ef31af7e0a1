package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vmihailenco/msgpack/v5"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/internal/lexicon/senses"
	"github.com/hangman/hangman/words"
)

// tavishSources returns a folder with tiny stand-ins for wordfreq, the wordnets and the emoji.
func tavishSources(t *testing.T) string {
	archive, err := txtar.ParseFile("testdata/sources.txtar")
	require.NoError(t, err)
	files := map[string]string{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	const commonest, tenTimes = 200, 100 // centibels
	buckets := make([]any, 1+commonest)
	buckets[0] = map[string]any{"format": "cB", "version": 1}
	for line := range strings.Lines(files["counts.txt"]) {
		buckets = append(append(buckets, strings.Fields(line)), make([]any, tenTimes-1)...)
	}
	counts, err := msgpack.Marshal(buckets)
	require.NoError(t, err)
	files["large_tav.msgpack.gz"] = string(packed.Zip(counts))
	return writeFiles(t, files)
}

// makeTavish does for testdata/tav what `make lexicons` does for a built-in language, and opens the result.
func makeTavish(t *testing.T) (folder string, list *words.List) {
	folder, from := copyOf(t, "testdata/tav"), tavishSources(t)
	g := generator{sources: sources{wordfreq: from, nltk: from, emoji: from}}
	graph, err := g.readSenses("animals = animal\nfood = food\n= animal food\n")
	require.NoError(t, err)
	require.NoError(t, writeSenses(filepath.Join(folder, senses.File), graph.Encode(), true)) // its WordNet is not the real one
	require.NoError(t, g.writeLanguage(folder))
	require.NoError(t, writeCategories(folder))
	list, err = words.Open(os.DirFS(folder))
	require.NoError(t, err)
	return folder, list
}

func TestATenthLanguageNeedsOnlyItsFolder(t *testing.T) {
	folder, list := makeTavish(t)
	assert.Equal(t, "tav", list.Language())
	solver, err := ensemble.New(ensemble.Options{List: list})
	require.NoError(t, err)
	likeliest := func(t *testing.T, solver *ensemble.Solver, pattern, category string) game.Candidate {
		board, err := game.NewBoard(solver.Alphabet(), pattern, "", game.DefaultLives)
		require.NoError(t, err)
		guess, err := solver.GuessContext(t.Context(), board, ensemble.Call{Category: category})
		require.NoError(t, err)
		return guess.Words[0]
	}

	t.Run("plays", func(t *testing.T) {
		for _, secret := range []string{"Oruné", "sela kanta", "l'oruné"} {
			g, err := host.NewGame(solver.Alphabet(), secret, host.Rules{})
			require.NoError(t, err)
			for !g.Over() {
				guess, err := solver.Guess(g.Board())
				require.NoError(t, err)
				g.PlayChat("!"+guess.Text, host.DefaultPrefix)
			}
			assert.Equal(t, list.Alphabet().Fold(secret), g.Board().Pattern())
		}
		assert.Equal(t, "oruné", likeliest(t, solver, "or___", "").Spelling)
	})

	t.Run("knows its categories", func(t *testing.T) {
		assert.Equal(t, "møna", likeliest(t, solver, "mø_a", "").Text)
		for _, name := range []string{"veliki", "veli", "animals"} {
			assert.Equal(t, "møka", likeliest(t, solver, "mø_a", name).Text, name)
		}
		usual, err := os.ReadFile(filepath.Join(folder, languages.CategoriesFile))
		require.NoError(t, err)
		assert.JSONEq(t, `[{"name":"sopaki","examples":["pané"],"picks":0}, {"name":"veliki","examples":["møka"],"picks":3}]`, string(usual))
	})

	t.Run("picks", func(t *testing.T) {
		secrets, err := host.NewSetter(solver).Pick(t.Context(), host.Order{Category: "veli", Difficulty: host.Hard})
		require.NoError(t, err)
		require.Len(t, secrets, 1)
		assert.Equal(t, []string{"oruné", "veliki", "Vu vu."}, []string{secrets[0].Shown(), secrets[0].Category, secrets[0].Clue})
	})

	t.Run("masks", func(t *testing.T) {
		assert.Equal(t, "p*****", likeliest(t, solver, "prø___", "").Text)
		assert.Equal(t, "s***** morto møka", list.Mask("skrunk morto møka"))
		assert.True(t, list.Offensive("morto"))
	})

	t.Run("takes another alphabet", func(t *testing.T) {
		accented, err := game.NewAlphabet("é" + list.Alphabet().String())
		require.NoError(t, err)
		respelled, err := language.OnKeys(list, accented)
		require.NoError(t, err)
		solver, err := ensemble.New(ensemble.Options{List: respelled})
		require.NoError(t, err)
		assert.Equal(t, "pané", likeliest(t, solver, "___é", "sopaki").Text)
	})
}

func TestALayerOfAnotherListIsRefused(t *testing.T) {
	folder, list := makeTavish(t)
	other, err := fs.ReadFile(languages.Folder(languages.English), lexicon.LayerFile)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(folder, lexicon.LayerFile), other, 0o600))
	_, err = ensemble.New(ensemble.Options{List: list})
	assert.ErrorIs(t, err, lexicon.ErrOtherList)
}
