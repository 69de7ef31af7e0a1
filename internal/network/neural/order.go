package neural

import (
	"cmp"
	"slices"
)

// noRow stands for the predecessor of a sequence's first row.
const noRow = -1

// span is a range of rows.
type span struct{ from, rows int }

// order tells a recurrent layer how to walk a batch, which is a matrix with a row for each position
// of each word. The rows of one step are adjacent, so that a step is one matrix product and nothing
// is padded.
type order struct {
	steps  []span
	before []int32 // for each row, the row whose state it continues
}

// Layout places words of mixed lengths in a batch, longest first.
type Layout struct {
	forward, backward order
	rank              []int // each word's place when they are sorted, longest first
}

// Arrange lays out n words.
func (l *Layout) Arrange(n int, length func(word int) int) {
	byLength := make([]int, n)
	for i := range byLength {
		byLength[i] = i
	}
	slices.SortStableFunc(byLength, func(a, b int) int { return cmp.Compare(length(b), length(a)) })
	l.rank = slices.Grow(l.rank[:0], n)[:n]
	for rank, word := range byLength {
		l.rank[word] = rank
	}

	steps, rows := l.forward.steps[:0], 0
	for alive := n; ; rows += alive {
		for alive > 0 && length(byLength[alive-1]) <= len(steps) {
			alive--
		}
		if alive == 0 {
			break
		}
		steps = append(steps, span{rows, alive})
	}
	l.forward.steps = steps
	l.backward.steps = append(l.backward.steps[:0], steps...)
	slices.Reverse(l.backward.steps)
	l.forward.link(rows)
	l.backward.link(rows)
}

// Flat lays out rows that are no part of any sequence, for a network without an LSTM.
func (l *Layout) Flat(rows int) {
	l.forward.steps = append(l.forward.steps[:0], span{0, rows})
	l.forward.link(rows)
}

// link makes the i-th row of each step continue the i-th row of the step before, if that step has such a row.
func (o *order) link(rows int) {
	o.before = slices.Grow(o.before[:0], rows)[:rows]
	var last span
	for _, step := range o.steps {
		for i := range step.rows {
			if o.before[step.from+i] = noRow; i < last.rows {
				o.before[step.from+i] = int32(last.from + i)
			}
		}
		last = step
	}
}

// Rows returns the height of the batch.
func (l *Layout) Rows() int { return len(l.forward.before) }

// Row returns where a word's position lies in the batch.
func (l *Layout) Row(word, position int) int { return l.forward.steps[position].from + l.rank[word] }
