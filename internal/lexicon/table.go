package lexicon

import (
	"math/bits"
	"slices"

	"github.com/hangman/hangman/game"
)

// Table holds words of one length, one in each row, indexed by the letters that they contain. It is immutable.
type Table struct {
	text            []game.Letter // the words end to end
	length, letters int
	starts          []uint64 // of each word; see startOf
	// having holds, for each block of 64 words and then each letter, a bit for the words with that letter.
	having []uint64
	// places is a hash table of the words, with linear probing. A place holds a word's row plus one, or 0 if it is
	// empty.
	places []int32
}

// newTable indexes words of one length, which are given end to end in text. letters is the size of their alphabet. The
// table keeps text without copying it.
func newTable(text []game.Letter, length, letters int) *Table {
	rows := len(text) / max(length, 1)
	t := &Table{text, length, letters, make([]uint64, rows), make([]uint64, (rows+63)/64*letters), make([]int32, 2*rows+1)}
	for row := range rows {
		word := t.Word(int32(row))
		block, bit := t.having[row/64*letters:], uint64(1)<<(row%64)
		for _, l := range word {
			block[l] |= bit
		}
		t.starts[row] = startOf(word)
		t.places[t.placeOf(word)] = int32(row) + 1
	}
	return t
}

// startOf packs a word's first eight letters, a byte each. It rules out most words in one comparison.
func startOf(word []game.Letter) (start uint64) {
	for i, l := range word[:min(8, len(word))] {
		start |= uint64(l) << (8 * i)
	}
	return start
}

// placeOf returns the place that holds a word's row, or else the empty one where it belongs.
func (t *Table) placeOf(word []game.Letter) int {
	hash := (startOf(word) + 31*startOf(word[max(0, len(word)-8):])) * 0x9e3779b97f4a7c15
	place := int(hash >> 32 * uint64(len(t.places)) >> 32)
	for t.places[place] != 0 && !slices.Equal(t.Word(t.places[place]-1), word) {
		place = (place + 1) % len(t.places)
	}
	return place
}

// Find returns the row of a word, if the table has it.
func (t *Table) Find(word []game.Letter) (row int32, found bool) {
	row = t.places[t.placeOf(word)] - 1
	return row, row >= 0
}

// Len returns the number of words.
func (t *Table) Len() int { return len(t.starts) }

// Word returns the letters of a row. Do not change them.
func (t *Table) Word(row int32) []game.Letter { return t.text[int(row)*t.length:][:t.length:t.length] }

// Matches returns the first rows whose words fit a pattern, in order and at most limit of them. The pattern must be as
// long as the table's words.
func (t *Table) Matches(pattern game.Pattern, guessed game.LetterSet, limit int) []int32 {
	var found []int32
	start := startOf(pattern)
	known := ^(start & 0x8080808080808080 >> 7 * 0xff) // only a blank's byte has its top bit set
	shown := game.SetOf(pattern)
	present, absent := slices.Collect(shown.Letters()), slices.Collect((guessed &^ shown).Letters())
	for first := 0; first < t.Len(); first += 64 {
		block, left := t.having[first/64*t.letters:], ^uint64(0)>>max(first+64-t.Len(), 0)
		for _, l := range present {
			left &= block[l]
		}
		for _, l := range absent {
			left &^= block[l]
		}
		for ; left != 0; left &= left - 1 {
			row := int32(first + bits.TrailingZeros64(left))
			if (t.starts[row]^start)&known == 0 && Fits(t.Word(row), pattern, guessed) {
				found = append(found, row)
			}
			if len(found) == limit {
				return found
			}
		}
	}
	return found
}

// Fits reports whether a word has a pattern's revealed letters in their places, and no guessed letter in a blank. The
// word must be as long as the pattern.
func Fits(word []game.Letter, pattern game.Pattern, guessed game.LetterSet) bool {
	for i, l := range word {
		if l != pattern[i] && (pattern[i] != game.Blank || guessed.Has(l)) {
			return false
		}
	}
	return true
}
