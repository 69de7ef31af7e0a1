package ngram

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/game"
)

func TestContextScores(t *testing.T) {
	for _, c := range []struct {
		name, list, pattern, wrong string
		want                       letterScores
	}{
		{"unigrams at each blank", "bb cd", "__", "", letterScores{"b": 1, "c": .5, "d": .5}},
		{"the longest run", "bcd bcdd bcf cg", "bc_", "", letterScores{"d": 2. / 3, "f": 1. / 3}},
		{"among unguessed letters", "bcd bcdd bcf cg", "bc_", "d", letterScores{"f": 1}},
		{"five at most", "bcdfgh cdfgj dfgk", "bcdfg_", "", letterScores{"h": .5, "j": .5}},
		{"the most centred", "bcdxf cdyfg dzfgh", "bcd_fgh", "", letterScores{"y": 1}},
		{"an unseen run is shortened", "cd cf g", "bc_", "", letterScores{"d": .5, "f": .5}},
		{"a run stops at a space", "bcd cf", "b c_", "", letterScores{"d": .5, "f": .5}},
	} {
		t.Run(c.name, func(t *testing.T) {
			assertLetterScores(t, c.want, windowGuess(t, NewContext(windowList(t, c.list)), c.pattern, c.wrong))
		})
	}
}

func TestContextVowelCutoff(t *testing.T) {
	c := NewContext(windowList(t, "bec bid cab cad")) // each is a third vowels
	assertLetterScores(t, letterScores{"e": .5, "i": .5}, windowGuess(t, c, "ab_", ""))
	assertLetterScores(t, letterScores{"b": 3. / 9, "c": 3. / 9, "d": 2. / 9}, windowGuess(t, c, "aez_", ""))
	// Only vowels are left to fill the blank.
	assertLetterScores(t, letterScores{"i": 1}, windowGuess(t, c, "a_e", "bcd"))
}

func TestVowelCutoffsCountShorterWordsToo(t *testing.T) {
	list := windowList(t, "ab ac ad ae bcdf bcdg bcdh bcdj bcdk bcdl bcdm bcdn bcda")
	assert.Equal(t, []float64{1, 1, .5, .5, .5}, vowelCutoffs(list, vowelsOf(game.English())))
}
