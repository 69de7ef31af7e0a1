package ngram

import (
	"iter"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/holdout"
	"github.com/hangman/hangman/words"
)

const (
	// emRecountFrom is the number of misses from which [EM] leaves out the words that hold a missed letter.
	emRecountFrom = 3
	// Vowels score vowelBoost times as much until they fill vowelTarget of the word. The boost is small because it
	// should only settle close calls: at 1.5 it loses half a point of win rate.
	vowelTarget = 0.46
	vowelBoost  = 1.1
)

// EM is the strategy that mixes the counts of [Weighted] with weights fitted to the list by expectation-maximisation.
// It uses only n-grams that are shorter than the word, and favours vowels while a word shows few. From the third miss
// on, it leaves out the listed words that hold a missed letter.
//
// It mixes the orders separately at each blank, because that is the model whose likelihood the weights maximise.
type EM struct {
	ranker  windowRanker
	tables  orderTables
	vowels  game.LetterSet
	weights orderWeights
}

// NewEM counts the list's n-grams, and fits the weights on a fiftieth of its words, which are left out of the counts
// during the fit. A list that is too short to spare any words keeps the starting weights.
func NewEM(list *words.List) *EM {
	e := newUnfittedEM(list)
	_, validation := list.Partition(holdout.ForValidation)
	learner := *e
	learner.tables = e.tables.without(validation)
	e.weights = emFit(learner.samples(validation), e.weights)
	return e
}

func newUnfittedEM(list *words.List) *EM {
	start := orderWeights{0.10, 0.20, 0.30, 0.40, 0.45}
	return &EM{newWindowRanker(list), newOrderTables(list), vowelsOf(list.Alphabet()), start.normalised()}
}

// Weights returns the fitted weights of orders 1 to 5. They sum to one.
func (e *EM) Weights() []float64 { return slices.Clone(e.weights[:]) }

// Guess implements [game.Strategy]. A letter's score is the number of blanks that it is expected to fill,
// raised for a favoured vowel.
func (e *EM) Guess(board game.Board) (game.Guess, error) {
	if err := e.ranker.check(board); err != nil {
		return game.Guess{}, err
	}
	return e.guess(unsolvedWords(board), board.Open(), board.Lacking()), nil
}

func (e *EM) guess(patterns []game.Pattern, open, wrong game.LetterSet) game.Guess {
	var scores windowScores
	for _, word := range patterns {
		var expected windowScores
		for _, orders := range e.blanks(word, open, wrong) {
			var mixed windowScores
			for i := range orders {
				mixed.addShares(&orders[i], open, e.weights[i])
			}
			expected.addShares(&mixed, open, 1)
		}
		if vowelShare(word, e.vowels) < vowelTarget {
			for l := range e.vowels.Letters() {
				expected[l] *= vowelBoost
			}
		}
		scores.add(&expected, open)
	}
	return e.ranker.guess("em", &scores, open)
}

// blanks yields the position of each blank, and its counts in each order that the word's length allows.
// The counts are overwritten for the next blank.
func (e *EM) blanks(word game.Pattern, open, wrong game.LetterSet) iter.Seq2[int, []windowScores] {
	var banned game.LetterSet
	if wrong.Len() >= emRecountFrom {
		banned = wrong
	}
	return func(yield func(int, []windowScores) bool) {
		var all [maxWindow]windowScores
		orders := all[:min(max(len(word)-1, 1), maxWindow)]
		e.tables.addCounts(&orders[0], word, 0, 1, open, banned) // order 1 is the same at every blank
		for at, l := range word {
			if l != game.Blank {
				continue
			}
			for i := 1; i < len(orders); i++ {
				orders[i] = windowScores{}
				e.tables.addCounts(&orders[i], word, at, i+1, open, banned)
			}
			if !yield(at, orders) {
				return
			}
		}
	}
}
