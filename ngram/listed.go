package ngram

import (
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
	words   []int32
	digests []digest // of each
}

// digest is enough of a word to rule out nearly all that do not fit, without fetching them.
type digest struct {
	letters game.LetterSet
	start   uint64 // the first eight letters, a byte each
}

func digestOf(word []game.Letter) digest {
	d := digest{letters: game.SetOf(word)}
	for i, l := range word[:min(8, len(word))] {
		d.start |= uint64(l) << (8 * i)
	}
	return d
}

func newShelves(list *words.List) *shelves {
	s := &shelves{list: list}
	var sizes [len(s.byLength)]int
	for i := range list.Len() {
		sizes[len(list.Word(i))]++
	}
	for length, size := range sizes {
		s.byLength[length] = shelf{make([]int32, 0, size), make([]digest, 0, size)}
	}
	for i := range list.Len() {
		word := list.Word(i)
		shelf := &s.byLength[len(word)]
		shelf.words, shelf.digests = append(shelf.words, int32(i)), append(shelf.digests, digestOf(word))
		s.weight += list.Weight(i)
	}
	return s
}

// matches returns, in order, the words that show the pattern's letters and no guessed letter elsewhere.
func (s *shelves) matches(pattern game.Pattern, guessed game.LetterSet) []int32 {
	var found []int32
	shelf, want := &s.byLength[len(pattern)], digestOf(pattern)
	known := ^(want.start & 0x8080808080808080 >> 7 * 0xff) // only a blank's byte has its top bit set
	for i, d := range shelf.digests {
		if (d.start^want.start)&known|uint64(d.letters&guessed^want.letters) == 0 && fits(s.list.Word(int(shelf.words[i])), pattern, guessed) {
			found = append(found, shelf.words[i])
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
