// Package wordindex finds the words of a list that fit a pattern.
package wordindex

import (
	"math/bits"
	"slices"
	"sort"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Index is a list's words by length and by the letters that they hold. It is immutable.
type Index struct {
	list     *words.List
	byLength [game.MaxWordLength + 1]bucket
}

// bucket is the words of one length, in order.
type bucket struct {
	words  []int32
	starts []uint64 // of each; see startOf
	// having holds, for each block of 64 words and then each letter, a bit for the words with that letter.
	having []uint64
}

// startOf packs a word's first eight letters, a byte each. It rules out most words without fetching them.
func startOf(word []game.Letter) (start uint64) {
	for i, l := range word[:min(8, len(word))] {
		start |= uint64(l) << (8 * i)
	}
	return start
}

// New indexes a list.
func New(list *words.List) *Index {
	x, letters := &Index{list: list}, list.Alphabet().Len()
	var sizes [len(x.byLength)]int
	for i := range list.Len() {
		sizes[len(list.Word(i))]++
	}
	for length, size := range sizes {
		x.byLength[length] = bucket{make([]int32, 0, size), make([]uint64, 0, size), make([]uint64, (size+63)/64*letters)}
	}
	for i := range list.Len() {
		word := list.Word(i)
		bucket := &x.byLength[len(word)]
		block, bit := bucket.having[len(bucket.words)/64*letters:], uint64(1)<<(len(bucket.words)%64)
		for _, l := range word {
			block[l] |= bit
		}
		bucket.words, bucket.starts = append(bucket.words, int32(i)), append(bucket.starts, startOf(word))
	}
	return x
}

// Matches returns, in order, the numbers of the words that show the pattern's letters and no guessed letter elsewhere.
func (x *Index) Matches(pattern game.Pattern, guessed game.LetterSet) []int32 {
	var found []int32
	bucket, letters, start := &x.byLength[len(pattern)], x.list.Alphabet().Len(), startOf(pattern)
	known := ^(start & 0x8080808080808080 >> 7 * 0xff) // only a blank's byte has its top bit set
	shown := game.SetOf(pattern)
	present, absent := slices.Collect(shown.Letters()), slices.Collect((guessed &^ shown).Letters())
	for first := 0; first < len(bucket.words); first += 64 {
		block, left := bucket.having[first/64*letters:], ^uint64(0)>>max(first+64-len(bucket.words), 0)
		for _, l := range present {
			left &= block[l]
		}
		for _, l := range absent {
			left &^= block[l]
		}
		for ; left != 0; left &= left - 1 {
			i := first + bits.TrailingZeros64(left)
			if (bucket.starts[i]^start)&known == 0 && fits(x.list.Word(int(bucket.words[i])), pattern, guessed) {
				found = append(found, bucket.words[i])
			}
		}
	}
	return found
}

func fits(word []game.Letter, pattern game.Pattern, guessed game.LetterSet) bool {
	for i, l := range word {
		if l != pattern[i] && (pattern[i] != game.Blank || guessed.Has(l)) {
			return false
		}
	}
	return true
}

// Among reports whether a word is one of the matches.
func (x *Index) Among(matches []int32, word []game.Letter) bool {
	_, found := sort.Find(len(matches), func(i int) int { return slices.Compare(word, x.list.Word(int(matches[i]))) })
	return found
}
