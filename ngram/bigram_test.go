package ngram

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBigramGuess(t *testing.T) {
	b := NewBigram(windowList(t, "cat cab cot bat sheet"))
	for _, c := range []struct {
		name, pattern, wrong, stage string
		want                        letterScores
	}{
		{"before a hit", "___", "", "frequency", letterScores{"c": .25, "a": .25, "t": .25, "b": 2. / 12, "o": 1. / 12}},
		{"longer than any word", "________", "h", "frequency", letterScores{"e": .5, "s": .25, "t": .25}},
		{"both sides", "_a_", "", "bigram", letterScores{"c": 2, "t": 2, "b": 1}},
		{"without a miss", "c__", "a", "bigram", letterScores{"o": 1}},
		{"only this length", "__t", "", "bigram", letterScores{"a": 2, "o": 1}},
		{"each word's length", "c__ ____t", "", "bigram", letterScores{"a": 2, "o": 1, "e": 1}},
		{"no 2-gram", "z__", "cb", "frequency", letterScores{"a": 3. / 7, "t": 3. / 7, "o": 1. / 7}},
	} {
		t.Run(c.name, func(t *testing.T) {
			guess := windowGuess(t, b, c.pattern, c.wrong)
			assert.Equal(t, c.stage, guess.Stage)
			assertLetterScores(t, c.want, guess)
		})
	}
}

func TestBigramMatch(t *testing.T) {
	b := NewBigram(windowList(t, "cat cab cot cut"))
	for _, c := range []struct {
		pattern, wrong string
		minConfidence  float64
		want           bool
	}{
		{"___", "x", 1, true},
		{"c__", "", 0.5, true}, // ca is 2 of 4
		{"c__", "", 0.6, false},
		{"c__", "u", 0.6, true}, // and now 2 of 3
		{"z__", "", 0, false},
		{"c ___", "", 0, false},
		{"cat", "", 0, false},
	} {
		_, ok := b.match(windowBoard(t, c.pattern, c.wrong), c.minConfidence)
		assert.Equal(t, c.want, ok, "%+v", c)
	}
}
