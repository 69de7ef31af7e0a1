// Package top picks the best few of many items, without sorting them all.
package top

import (
	"cmp"
	"slices"
)

// List keeps the n items of highest score. Among equal scores it keeps the items that were offered first. It keeps no
// item whose score is not positive.
type List[T any] struct {
	n     int
	items []scored[T]
	floor float64 // the score to beat
}

type scored[T any] struct {
	item  T
	score float64
}

// New returns an empty list with room for n items.
func New[T any](n int) *List[T] { return &List[T]{n: n} }

// Offer considers an item.
func (l *List[T]) Offer(item T, score float64) {
	if score > l.floor {
		l.add(item, score)
	}
}

func (l *List[T]) add(item T, score float64) {
	l.items = append(l.items, scored[T]{item, score})
	if len(l.items) == 2*l.n {
		l.trim()
		l.floor = l.items[l.n-1].score
	}
}

func (l *List[T]) trim() {
	slices.SortStableFunc(l.items, func(a, b scored[T]) int { return cmp.Compare(b.score, a.score) })
	l.items = l.items[:min(l.n, len(l.items))]
}

// Best returns the items kept, best first.
func (l *List[T]) Best() []T {
	l.trim()
	best := make([]T, len(l.items))
	for i, s := range l.items {
		best[i] = s.item
	}
	return best
}
