package ngram

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func TestWeightedAddsTheOrders(t *testing.T) {
	// With ^ and $ for the word's ends, the windows of "ca_" and what fills them are:
	//	_ (3 letters)   t t b
	//	a_ (3 letters)  t t b
	//	ca_ a_$         t b r, t t b
	//	^ca_ ca_$       t b r, t b
	//	^ca_$           t b
	// Order 1 also counts the h of "hat".
	w := NewWeighted(windowList(t, "cat cab hat cart"))
	assertLetterScores(t, letterScores{
		"t": .05*2/4 + .10*2/3 + .20*3/6 + .25*2/5 + .40*1/2,
		"b": .05*1/4 + .10*1/3 + .20*2/6 + .25*2/5 + .40*1/2,
		"r": .20*1/6 + .25*1/5,
		"h": .05 * 1 / 4,
	}, windowGuess(t, w, "ca_", ""))
}

func TestWeightedRecountsUnderThreeLives(t *testing.T) {
	w := NewWeighted(windowList(t, "bx cd"))
	all, recounted := letterScores{"b": .05 / 3, "c": .05 / 3, "d": .05 / 3}, letterScores{"c": .05 / 2, "d": .05 / 2}
	assertLetterScores(t, all, windowGuess(t, w, "__", "xyz"))
	assertLetterScores(t, recounted, windowGuess(t, w, "__", "wxyz"))

	board, err := game.NewBoard(game.English(), "__", "x", 3)
	require.NoError(t, err)
	guess, err := w.Guess(board)
	require.NoError(t, err)
	assertLetterScores(t, recounted, guess)
}
