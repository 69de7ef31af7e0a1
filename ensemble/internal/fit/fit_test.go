package main

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/words"
)

// drawWords returns words of five letters, drawn from a mixture.
func drawWords(lang *language.Language, mixture language.Mixture, n int) []string {
	alphabet := lang.List.Alphabet()
	s := &prior.Slot{Text: prior.ReadText(alphabet, "_____"), Spelling: kneserney.New(lang.List, ""), Size: 5000}
	prior.Known(lang, mixture).Fill(s, 1)
	known := s.Words
	s.Words, s.Rows = nil, nil
	prior.MadeUp(lang).Fill(s, mixture.MadeUp)
	all := append(known, s.Words...)
	weights := make([]float64, len(all))
	for i, word := range all {
		weights[i] = word.Weight
	}
	choose := distuv.NewCategorical(weights, rand.NewPCG(1, 0))
	drawn := make([]string, n)
	for i := range drawn {
		drawn[i] = alphabet.Spell(all[int(choose.Rand())].Letters)
	}
	return drawn
}

func TestSharesAreRecoveredFromSecretsDrawnWithThem(t *testing.T) {
	list, err := words.Builtin()
	require.NoError(t, err)
	lang, err := language.Of(list)
	require.NoError(t, err)
	want := language.Mixture{List: 0.3, ListPower: 0.5, Usage: 0.2, UsagePower: 1.2, Picks: 0.35, PicksPower: 1.4, MadeUp: 0.15, NewWords: true}
	secrets := append(drawWords(lang, want, 4000), "too few phrases")

	secretsPath, sharesPath := filepath.Join(t.TempDir(), "secrets.txt"), filepath.Join(t.TempDir(), "shares.json")
	require.NoError(t, os.WriteFile(secretsPath, []byte(strings.Join(secrets, "\n")), 0o600))
	before := language.Shares{InPhrase: language.Mixture{List: 1}, Links: language.Links{Pair: 0.5}}
	sets := map[language.SharesName]language.Shares{"english": before, "other": before}
	require.NoError(t, writeJSON(sharesPath, sets, ""))

	require.NoError(t, fitShares([]string{"en=" + secretsPath}, sharesPath))
	text, err := os.ReadFile(sharesPath)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &sets))
	got := sets["english"].Alone
	t.Logf("%+v", got)
	assert.InDeltaSlice(t, []float64{want.List, want.Usage, want.Picks, want.MadeUp}, []float64{got.List, got.Usage, got.Picks, got.MadeUp}, 0.05)
	assert.InDeltaSlice(t, []float64{want.ListPower, want.UsagePower, want.PicksPower}, []float64{got.ListPower, got.UsagePower, got.PicksPower}, 0.15)

	assert.Equal(t, before.InPhrase, sets["english"].InPhrase)
	assert.Equal(t, before.Links, sets["english"].Links)
	assert.Equal(t, before, sets["other"])
	assert.ErrorContains(t, fitShares([]string{secretsPath}, sharesPath), "with its language")
}

func TestSoftmaxWeightsAreRecoveredFromChoicesDrawnWithThem(t *testing.T) {
	want, rng := []float64{1.5, -0.7}, rand.New(rand.NewPCG(1, 0))
	choices := make([]choice, 5000)
	for i := range choices {
		c, odds := &choices[i], make([]float64, 4)
		for option := range odds {
			terms := []float64{rng.NormFloat64(), rng.NormFloat64(), rng.NormFloat64()} // the last is not fitted
			offset := terms[0] + rng.NormFloat64()
			c.terms, c.offsets = append(c.terms, terms), append(c.offsets, offset)
			odds[option] = math.Exp(offset + want[0]*terms[0] + want[1]*terms[1])
		}
		c.chosen = int(distuv.NewCategorical(odds, rng).Rand())
	}
	got := make([]float64, len(want))
	fitSoftmax("a test", choices, 100, got)
	assert.InDeltaSlice(t, want, got, 0.1)
}

func TestTheNetworksGradientMatchesFiniteDifferences(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	moves := make([]lab.Move, 10)
	for i := range moves {
		moves[i].Won = i%3 == 0
		for range len(odds.Features{}) {
			moves[i].Note = append(moves[i].Note, rng.NormFloat64())
		}
	}
	slopes := networkOf(nil)
	values := make([]float64, len(parameters(&slopes)))
	for i := range values {
		values[i] = rng.NormFloat64() / 4
	}
	backPropagate(new(networkOf(values)), &slopes, moves)
	want := fd.Gradient(nil, func(values []float64) float64 {
		return backPropagate(new(networkOf(values)), new(networkOf(nil)), moves)
	}, values, nil)
	for i, got := range parameters(&slopes) {
		assert.InDelta(t, want[i], *got, 1e-5)
	}
}
