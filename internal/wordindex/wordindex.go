// Package wordindex finds the words that fit a pattern.
package wordindex

import (
	"math"
	"slices"
	"sort"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Index is a list's words by length. Each length is indexed when it is first asked for. It is safe
// for concurrent use.
type Index struct {
	list     *words.List
	byLength [game.MaxWordLength + 1]func() bucket
}

// bucket is the words of one length, and the number of each in the list.
type bucket struct {
	table   *Table
	numbers []int32
}

// New returns the index of a list.
func New(list *words.List) *Index {
	x := &Index{list: list}
	for length := range x.byLength {
		x.byLength[length] = sync.OnceValue(func() bucket {
			numbers := OfLength(list, length)
			text := make([]game.Letter, 0, length*len(numbers))
			for _, i := range numbers {
				text = append(text, list.Word(int(i))...)
			}
			return bucket{NewTable(text, length, list.Alphabet().Len()), numbers}
		})
	}
	return x
}

// OfLength returns, in order, the numbers of a list's words of one length.
func OfLength(list *words.List, length int) (numbers []int32) {
	for i := range list.Len() {
		if len(list.Word(i)) == length {
			numbers = append(numbers, int32(i))
		}
	}
	return numbers
}

// Matches returns, in order, the numbers of the listed words that fit a pattern.
func (x *Index) Matches(pattern game.Pattern, guessed game.LetterSet) []int32 {
	b := x.byLength[len(pattern)]()
	matches := b.table.Matches(pattern, guessed, math.MaxInt)
	for i, row := range matches {
		matches[i] = b.numbers[row]
	}
	return matches
}

// Among reports whether a word is one of the matches.
func (x *Index) Among(matches []int32, word []game.Letter) bool {
	_, found := sort.Find(len(matches), func(i int) int { return slices.Compare(word, x.list.Word(int(matches[i]))) })
	return found
}
