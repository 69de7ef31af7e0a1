package ngram

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// maxOrderByLength is the highest order that is counted separately for each word length. Longer n-grams are too rare to
// be split up.
const maxOrderByLength = 2

// orderWeights says how much each order counts, from order 1 up.
type orderWeights [maxWindow]float64

// orderTables holds the counts that [Weighted] and [EM] mix.
type orderTables struct {
	short lengthTables[gramTable]
	long  *gramTable
	less  *orderTables // if not nil, the counts of some of the words, to be subtracted
}

func newOrderTables(list *words.List) orderTables {
	sets := make([]game.LetterSet, list.Len())
	for i := range sets {
		sets[i] = game.SetOf(list.Word(i))
	}
	build := func(group []int32, order int) *gramTable {
		table, rows := newGramTable(list, group, order)
		table.enableRecounts(rows, sets, list.Alphabet())
		return table
	}
	return orderTables{
		short: newLengthTables(list, func(group []int32) *gramTable { return build(group, maxOrderByLength) }),
		long:  build(wholeGroup(list), maxWindow),
	}
}

// without returns the tables as if part were not in their list, at the cost of counting only part. The result is right
// only for the word lengths that occur in part.
func (t orderTables) without(part *words.List) orderTables {
	less := newOrderTables(part)
	t.less = &less
	return t
}

// addCounts adds the counts of one order's windows whose only blank is the one at the given position.
func (t orderTables) addCounts(counts *windowScores, word game.Pattern, at, order int, open, banned game.LetterSet) {
	if t.less != nil {
		var surplus windowScores
		t.less.addCounts(&surplus, word, at, order, open, banned)
		for l := range open.Letters() {
			counts[l] -= surplus[l]
		}
	}
	table := t.long
	left, right := revealedAround(word, at)
	if order <= maxOrderByLength {
		table = t.short.nearest(len(word))
	} else {
		// The word's ends count as revealed. That adds a point of win rate in these orders, but loses a point in the
		// short orders.
		if left == at {
			left++
		}
		if at+right+1 == len(word) {
			right++
		}
	}
	for before := max(0, order-1-right); before <= min(left, order-1); before++ {
		table.addCounts(counts, windowAt(word, at, before, order-1-before), open, banned)
	}
}
