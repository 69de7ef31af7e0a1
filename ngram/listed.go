package ngram

import (
	"math/bits"
	"slices"
	"sort"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// shelves finds the listed words that fit a pattern.
type shelves struct {
	list     *words.List
	byLength [game.MaxWordLength + 1]shelf
	weight   float64 // of the whole list
}

// shelf is the words of one length, in order.
type shelf struct {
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

func newShelves(list *words.List) *shelves {
	s, letters := &shelves{list: list}, list.Alphabet().Len()
	var sizes [len(s.byLength)]int
	for i := range list.Len() {
		sizes[len(list.Word(i))]++
	}
	for length, size := range sizes {
		s.byLength[length] = shelf{make([]int32, 0, size), make([]uint64, 0, size), make([]uint64, (size+63)/64*letters)}
	}
	for i := range list.Len() {
		word := list.Word(i)
		shelf := &s.byLength[len(word)]
		block, bit := shelf.having[len(shelf.words)/64*letters:], uint64(1)<<(len(shelf.words)%64)
		for _, l := range word {
			block[l] |= bit
		}
		shelf.words, shelf.starts = append(shelf.words, int32(i)), append(shelf.starts, startOf(word))
		s.weight += list.Weight(i)
	}
	return s
}

// matches returns, in order, the words that show the pattern's letters and no guessed letter elsewhere.
func (s *shelves) matches(pattern game.Pattern, guessed game.LetterSet) []int32 {
	var found []int32
	shelf, letters, start := &s.byLength[len(pattern)], s.list.Alphabet().Len(), startOf(pattern)
	known := ^(start & 0x8080808080808080 >> 7 * 0xff) // only a blank's byte has its top bit set
	shown := game.SetOf(pattern)
	present, absent := slices.Collect(shown.Letters()), slices.Collect((guessed &^ shown).Letters())
	for first := 0; first < len(shelf.words); first += 64 {
		block, left := shelf.having[first/64*letters:], ^uint64(0)>>max(first+64-len(shelf.words), 0)
		for _, l := range present {
			left &= block[l]
		}
		for _, l := range absent {
			left &^= block[l]
		}
		for ; left != 0; left &= left - 1 {
			i := first + bits.TrailingZeros64(left)
			if (shelf.starts[i]^start)&known == 0 && fits(s.list.Word(int(shelf.words[i])), pattern, guessed) {
				found = append(found, shelf.words[i])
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

// among reports whether a word is one of the matches.
func (s *shelves) among(matches []int32, word []game.Letter) bool {
	_, found := sort.Find(len(matches), func(i int) int { return slices.Compare(word, s.list.Word(int(matches[i]))) })
	return found
}
