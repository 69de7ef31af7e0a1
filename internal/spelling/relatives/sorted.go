package relatives

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

// letterBits is the room for a packed letter, which is stored plus one so that it is never zero.
const letterBits = 7

// ending packs a word's last letters, with the final letter in the lowest bits.
type ending uint64

// tailLetters is how many letters an ending can hold.
const tailLetters = 8

func endingOf(word []game.Letter) (e ending) {
	for _, l := range word[max(0, len(word)-tailLetters):] {
		e = e<<letterBits | ending(l+1)
	}
	return e
}

func (e ending) last(letters int) ending { return e & (1<<(letterBits*letters&63) - 1) }

// headLetters is how many letters a head holds.
const headLetters = 9

// headOf packs a word's first letters, so that heads sort as their words do.
func headOf(word []game.Letter) (head uint64) {
	for i, l := range word[:min(len(word), headLetters)] {
		head |= uint64(l+1) << (letterBits * (headLetters - 1 - i))
	}
	return head
}

// A record is recordSize numbers that describe a listed word, so that a search seldom has to fetch the word itself.
const (
	recordHead     = 0 // two numbers: see headOf
	recordTail     = 2 // two numbers: its ending, and its length in the top byte
	recordWord     = 4 // its place in the list, times 128, plus the letters it shares with the record before
	recordPrefixes = 5 // bit n is set if its first n letters, or all of them, are a listed word
	recordSize     = 6
)

type record [recordSize]uint32

func (r *record) wide(field int) uint64 { return uint64(r[field])<<32 | uint64(r[field+1]) }
func (r *record) tail() ending          { return ending(r.wide(recordTail)).last(tailLetters) }
func (r *record) length() int           { return int(r[recordTail] >> 24) }
func (r *record) word() int             { return int(r[recordWord] >> 7) }
func (r *record) shared() int           { return int(r[recordWord] & 127) }

// prefixesWithin returns the bits of recordPrefixes for prefixes of at most the given number of letters.
func (r *record) prefixesWithin(letters int) uint32 { return r[recordPrefixes] & (2<<letters - 1) }

// sorted is a list's words as read in one direction, in order. Words with one stem are then adjacent.
type sorted struct {
	list      *words.List
	direction counts.Direction
	records   []uint32
}

func (s *sorted) at(i int) *record { return (*record)(s.records[i*recordSize:]) }

// read returns a listed word in reading order, in the buffer if it has to be reversed.
func (s *sorted) read(word int, buffer *wordBuffer) []game.Letter {
	return s.direction.Read(s.list.Word(word), buffer[:0])
}

type wordBuffer [game.MaxWordLength]game.Letter

// buildRecords returns a record for each listed word, in sorted order.
func (s *sorted) buildRecords() []uint32 {
	records := make([]uint32, 0, s.list.Len()*recordSize)
	var buffers [2]wordBuffer
	var before []game.Letter
	var prefixes uint32
	for i, k := range s.order() {
		word := s.read(int(k.word), &buffers[i%2])
		shared := counts.Shared(word, before)
		prefixes = prefixes&(2<<shared-1) | 1<<len(word)
		tail := uint64(len(word))<<56 | uint64(endingOf(word))
		records = append(records, uint32(k.head>>32), uint32(k.head), uint32(tail>>32), uint32(tail), k.word<<7|uint32(shared), prefixes)
		before = word
	}
	return records
}

// sortKey is a listed word's head, and its place in the list.
type sortKey struct {
	head uint64
	word uint32
}

// order sorts the words. Few share a head, so a comparison seldom has to read them.
func (s *sorted) order() []sortKey {
	var a, b wordBuffer
	keys := make([]sortKey, s.list.Len())
	for i := range keys {
		keys[i] = sortKey{headOf(s.read(i, &a)), uint32(i)}
	}
	if s.direction == counts.Forward {
		return keys // a list is sorted already
	}
	slices.SortFunc(keys, func(x, y sortKey) int {
		if x.head != y.head {
			return cmp.Compare(x.head, y.head)
		}
		return slices.Compare(s.read(int(x.word), &a), s.read(int(y.word), &b))
	})
	return keys
}

// place is where a word would stand in a sorted list.
type place struct {
	at            int    // the first record that does not come before it
	before, after int    // the letters that it shares with records at-1 and at
	prefixes      uint32 // bit n is set if its first n letters are a listed word
}

// locate finds the place of a word, given in reading order.
func (s *sorted) locate(word []game.Letter) place {
	var buffer wordBuffer
	head := headOf(word)
	p := place{at: sort.Search(s.list.Len(), func(i int) bool {
		r := s.at(i)
		if other := r.wide(recordHead); other != head {
			return other > head
		}
		return slices.Compare(s.read(r.word(), &buffer), word) >= 0
	})}
	shared := func(r *record) int {
		if differing := r.wide(recordHead) ^ head; differing != 0 {
			return (bits.LeadingZeros64(differing) - 1) / letterBits
		}
		return counts.Shared(s.read(r.word(), &buffer), word)
	}
	if p.at > 0 {
		p.before = shared(s.at(p.at - 1))
		p.prefixes = s.at(p.at - 1).prefixesWithin(p.before)
	}
	if p.at < s.list.Len() {
		p.after = shared(s.at(p.at))
	}
	return p
}
