package ngram

import "github.com/hangman/hangman/words"

// lengthGroups lists the indexes of a list's words by their length.
func lengthGroups(list *words.List) [][]int32 {
	var groups [][]int32
	for i := range list.Len() {
		length := len(list.Word(i))
		for len(groups) <= length {
			groups = append(groups, nil)
		}
		groups[length] = append(groups[length], int32(i))
	}
	return groups
}

// lengthTables holds a table for each word length that a list has, and nil for the others.
type lengthTables[T any] []*T

func newLengthTables[T any](list *words.List, build func(group []int32) *T) lengthTables[T] {
	groups := lengthGroups(list)
	if groups == nil {
		return lengthTables[T]{build(nil)}
	}
	tables := make(lengthTables[T], len(groups))
	for length, group := range groups {
		if group != nil {
			tables[length] = build(group)
		}
	}
	return tables
}

// nearest returns the table for a word length, or else for the nearest length in the list. Ties go to the longer.
func (t lengthTables[T]) nearest(length int) *T {
	length = min(length, len(t)-1) // the last table is never nil, so the search stays in range
	for d := 0; ; d++ {
		if t[length+d] != nil {
			return t[length+d]
		}
		if d <= length && t[length-d] != nil {
			return t[length-d]
		}
	}
}
