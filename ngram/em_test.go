package ngram

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/holdout"
)

func TestEMUsesOrdersShorterThanTheWord(t *testing.T) {
	// Orders 1 and 2 start at .1 and .2. Order 3 would bring in the r of "cart".
	e := newUnfittedEM(windowList(t, "cat cab hat cart"))
	assertLetterScores(t, letterScores{
		"t": (.1*2/4 + .2*2/3) / .3,
		"b": (.1*1/4 + .2*1/3) / .3,
		"h": (.1 * 1 / 4) / .3,
	}, windowGuess(t, e, "ca_", ""))
}

func TestEMRecountsFromTheThirdMiss(t *testing.T) {
	e := newUnfittedEM(windowList(t, "bx cd"))
	assertLetterScores(t, letterScores{"b": 2. / 3, "c": 2. / 3, "d": 2. / 3}, windowGuess(t, e, "__", "xy"))
	assertLetterScores(t, letterScores{"c": 1, "d": 1}, windowGuess(t, e, "__", "xyz"))
}

func TestEMFavoursVowelsWhileFewShow(t *testing.T) {
	e := newUnfittedEM(windowList(t, "be"))
	assertLetterScores(t, letterScores{"b": .5, "e": .5 * vowelBoost}, windowGuess(t, e, "z_", ""))
	assertLetterScores(t, letterScores{"b": .5, "e": .5}, windowGuess(t, e, "a_", ""))
}

func TestEMLikelihoodNeverFalls(t *testing.T) {
	list := windowRandomList(t, game.English(), "abcdefghijkl", 5000)
	learn, validation := list.Partition(holdout.ForValidation)
	e := newUnfittedEM(learn)
	samples := e.samples(validation)
	require.Greater(t, len(samples), 1000)
	logLikelihood := func(weights orderWeights) (sum float64) {
		for _, s := range samples {
			chance, weight := s.mix(&weights)
			sum += math.Log(chance / weight)
		}
		return sum
	}

	weights := e.weights
	for round := range emRounds {
		next := emStep(samples, weights)
		require.GreaterOrEqual(t, logLikelihood(next), logLikelihood(weights)-1e-9, "round %d", round)
		weights = next
	}
	assert.Greater(t, logLikelihood(weights), logLikelihood(e.weights)+1)
	assert.InDeltaSlice(t, weights[:], NewEM(list).Weights(), 0.01)
}

func TestEMFindsKnownWeights(t *testing.T) {
	// Order 2 alone explains three samples in four where it speaks. Its silences must not count against it.
	first := emSample{chance: [maxWindow]float64{1, 0}, hasCounts: [maxWindow]bool{true, true}}
	second := emSample{chance: [maxWindow]float64{0, 1}, hasCounts: [maxWindow]bool{true, true}}
	silent := emSample{chance: [maxWindow]float64{1}, hasCounts: [maxWindow]bool{true}}
	got := emFit([]emSample{first, second, second, second, silent, silent}, orderWeights{.5, .5})
	assert.InDeltaSlice(t, []float64{.25, .75, 0, 0, 0}, got[:], 1e-3)
}

func TestEMKeepsItsStartWithoutValidationWords(t *testing.T) {
	assert.InDeltaSlice(t, []float64{.10 / 1.45, .20 / 1.45, .30 / 1.45, .40 / 1.45, .45 / 1.45}, NewEM(windowList(t, "cat")).Weights(), 1e-12)
}
