package ngram

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// With fewer than weightedRecountBelow lives, [Weighted] recounts without the words that hold a missed letter. That
// adds two points of win rate; starting earlier only costs time.
const weightedRecountBelow = 3

// Weighted is the strategy that mixes n-grams of orders 1 to 5 with fixed weights. Each order sums its
// counts over every window with exactly one blank. With fewer than three lives it leaves out the listed
// words that hold a missed letter.
type Weighted struct {
	ranker  windowRanker
	tables  orderTables
	weights orderWeights
}

// NewWeighted counts the list's n-grams.
func NewWeighted(list *words.List) *Weighted {
	return &Weighted{newWindowRanker(list), newOrderTables(list), orderWeights{0.05, 0.10, 0.20, 0.25, 0.40}}
}

// Guess implements [game.Strategy]. A letter's score is its weighted share of the counts, summed over the words.
func (w *Weighted) Guess(board game.Board) (game.Guess, error) {
	if err := w.ranker.check(board); err != nil {
		return game.Guess{}, err
	}
	var banned game.LetterSet
	if board.LivesLeft() < weightedRecountBelow {
		banned = board.Lacking()
	}
	var scores windowScores
	open := board.Open()
	for _, word := range unsolvedWords(board) {
		for i, weight := range w.weights {
			var counts windowScores
			for at, l := range word {
				if l == game.Blank {
					w.tables.addCounts(&counts, word, at, i+1, open, banned)
					if i == 0 {
						break // order 1 is the same at every blank, and only shares matter
					}
				}
			}
			scores.addShares(&counts, open, weight)
		}
	}
	return w.ranker.guess("weighted", &scores, open), nil
}
