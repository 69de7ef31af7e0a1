package main

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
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
	"github.com/hangman/hangman/words"
)

// tavishSources returns a folder with tiny stand-ins for wordfreq, the wordnets, the emoji and the vectors.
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
	addVectors(t, files, strings.Fields(files["counts.txt"]))
	return writeFiles(t, files)
}

// addVectors adds a model in spaCy's format, with a random vector for each word.
func addVectors(t *testing.T, files map[string]string, words []string) {
	const width, folder = 8, "tav_core/tav_core-1.0/vocab/"
	rng, rows := rand.New(rand.NewPCG(1, 0)), map[uint64]int{}
	table := fmt.Appendf(nil, "\x93NUMPY\x01\x00v\x00{'descr': '<f4', 'fortran_order': False, 'shape': (%d, %d), }   \n", len(words), width)
	for row, word := range words {
		rows[murmur64A([]byte(word))] = row
		for range width {
			table = binary.LittleEndian.AppendUint32(table, math.Float32bits(float32(rng.NormFloat64())))
		}
	}
	keys, err := msgpack.Marshal(rows)
	require.NoError(t, err)
	files[folder+"key2row"], files[folder+"vectors"] = string(keys), string(table)
}

// makeTavish does for testdata/tav what `make lexicons` does for a built-in language, and opens the result.
func makeTavish(t *testing.T) (folder string, list *words.List) {
	folder, from := copyOf(t, "testdata/tav"), tavishSources(t)
	g := generator{sources: sources{wordfreq: from, nltk: from, npm: from, spacy: from}}
	var err error
	g.synsets, err = readSynsets(from)
	require.NoError(t, err)
	g.kinds, err = readKinds("animals\nfood\nheroes *\n")
	require.NoError(t, err)
	g.english = collections{2: {members: []member{{text: "Tarna", fame: 1}, {text: "Quixy", fame: 1}}}}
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
		untold := likeliest(t, solver, "mø_a", "")
		for _, name := range []string{"veliki", "veli", "animals"} {
			told := likeliest(t, solver, "mø_a", name)
			assert.Equal(t, "møka", told.Text, name)
			assert.Greater(t, told.Chance, untold.Chance, name)
		}
		usual, err := os.ReadFile(filepath.Join(folder, languages.CategoriesFile))
		require.NoError(t, err)
		assert.JSONEq(t, `[{"name":"sopaki", "icon": "🍕","examples":["pané"],"picks":0}, {"name":"veliki", "icon": "🦊","examples":["møka"],"picks":3}]`, string(usual))
	})

	t.Run("knows its collections, and the English names that it can spell", func(t *testing.T) {
		assert.Equal(t, "Møra", likeliest(t, solver, "mø_a", "Tirki").Spelling)
		assert.Equal(t, "Sela Lumo", likeliest(t, solver, "____ ____", "kantaki").Spelling)
		assert.Equal(t, "Tarna", likeliest(t, solver, "ta__a", "").Spelling)
		heroes, err := solver.Category("heroes")
		require.NoError(t, err)
		assert.ElementsMatch(t, []string{"Møra", "Sela Lumo", "Tarna"}, heroes.Examples)
	})

	t.Run("reads a clue", func(t *testing.T) {
		board, err := game.NewBoard(solver.Alphabet(), "____", "", game.DefaultLives)
		require.NoError(t, err)
		for clue, want := range map[string]string{"Tirka, lumo!": "pane", "Mu mu.": "møka"} {
			guess, err := solver.GuessContext(t.Context(), board, ensemble.Call{Clue: clue})
			require.NoError(t, err)
			assert.Equal(t, want, guess.Words[0].Text)
		}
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
		respelled, err := language.InAlphabet(list, accented)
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
