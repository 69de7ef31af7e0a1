package ngram

import (
	"math/bits"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// gramTable counts the n-grams of some words, and can recount them without the words that hold given letters.
//
// Every position in those words is a row. The rows are sorted by the letters that start there, so the
// occurrences of an n-gram, of any order, are one span of rows, and a trie leads to it. One bit for each
// row and letter says whether the row's word holds that letter. A recount is then a population count over
// the span, 64 rows at a time, and touches no word.
type gramTable struct {
	grams []gram     // two tries, with the roots first and each gram's extensions side by side
	holds [][]uint64 // bit r of holds[l]: the word of row r holds l. Nil until enableRecounts.
}

// The roots of the two tries: for n-grams anywhere in a word, and for n-grams that start a word, which have rows of
// their own.
const (
	gramAnywhere = iota
	gramAtStart
)

type gram struct {
	next     game.LetterSet // the letters that extend it
	first    uint32         // the index of its first extension
	from, to uint32         // its span of rows
}

// gramRow packs a position: from the lowest bit up, its next letters (each plus one, so that zero is
// the end of the word), then the index of its word.
type gramRow uint64

const (
	gramLetterBits = 7
	gramWordShift  = maxWindow * gramLetterBits
)

func (r gramRow) slot(depth int) int {
	return int(r >> (depth * gramLetterBits) & (1<<gramLetterBits - 1))
}
func (r gramRow) word() int { return int(r >> gramWordShift) }

// newGramTable counts the n-grams up to an order in a group of words, and returns its sorted rows too.
func newGramTable(list *words.List, group []int32, order int) (*gramTable, []gramRow) {
	size := 0
	for _, w := range group {
		size += len(list.Word(int(w)))
	}
	rows, starts := make([]gramRow, 0, size+len(group)), make([]gramRow, 0, len(group))
	for _, w := range group {
		word := list.Word(int(w))
		var letters gramRow
		for i := len(word) - 1; i >= 0; i-- {
			letters = (letters<<gramLetterBits | gramRow(word[i]+1)) & (1<<gramWordShift - 1)
			rows = append(rows, gramRow(w)<<gramWordShift|letters)
		}
		starts = append(starts, gramRow(w)<<gramWordShift|letters)
	}
	rows = append(rows, starts...)
	t := &gramTable{grams: []gram{
		gramAnywhere: {to: uint32(size)},
		gramAtStart:  {from: uint32(size), to: uint32(len(rows))},
	}}
	scratch := make([]gramRow, len(rows))
	t.extend(gramAnywhere, rows, scratch, 0, order)
	t.extend(gramAtStart, rows, scratch, 0, order)
	return t, rows
}

// extend adds every n-gram that extends gram g, which is depth letters long, by a radix sort of g's rows.
func (t *gramTable) extend(g uint32, rows, scratch []gramRow, depth, order int) {
	from, to := t.grams[g].from, t.grams[g].to
	var cursor [1 << gramLetterBits]uint32 // each slot's count, then where its next row goes
	var next game.LetterSet
	for _, row := range rows[from:to] {
		slot := row.slot(depth)
		cursor[slot]++
		next = next.With(game.Letter(slot - 1)) // the end of a word wraps round to game.Blank
	}
	first, start := uint32(len(t.grams)), from+cursor[0]
	t.grams[g].next, t.grams[g].first, cursor[0] = next, first, from
	for l := range next.Letters() {
		end := start + cursor[l+1]
		t.grams = append(t.grams, gram{from: start, to: end})
		cursor[l+1], start = start, end
	}
	for _, row := range rows[from:to] {
		slot := row.slot(depth)
		scratch[cursor[slot]] = row
		cursor[slot]++
	}
	copy(rows[from:to], scratch[from:to])
	if depth+1 < order {
		for i := range uint32(next.Len()) {
			t.extend(first+i, rows, scratch, depth+1, order)
		}
	}
}

// enableRecounts notes which letters the word of each row holds. Sets is indexed by word.
func (t *gramTable) enableRecounts(rows []gramRow, sets []game.LetterSet, alphabet game.Alphabet) {
	t.holds = make([][]uint64, alphabet.Len())
	for l := range t.holds {
		t.holds[l] = make([]uint64, len(rows)/64+1)
	}
	for from := 0; from < len(rows); from += 64 {
		var block [64]uint64
		for i, row := range rows[from:min(from+64, len(rows))] {
			block[i] = uint64(sets[row.word()])
		}
		transposeBits(&block)
		for l, column := range t.holds {
			column[from/64] = block[l]
		}
	}
}

// transposeBits swaps bit j of m[i] with bit i of m[j], by exchanging ever smaller blocks.
func transposeBits(m *[64]uint64) {
	for width, mask := 32, uint64(1<<32-1); width > 0; width, mask = width/2, mask^mask<<(width/2) {
		for i := 0; i < 64; i = (i + width + 1) &^ width {
			differ := (m[i]>>width ^ m[i+width]) & mask
			m[i] ^= differ << width
			m[i+width] ^= differ
		}
	}
}

// follow returns the gram that extends g by the letters, or nil if it never occurs.
func (t *gramTable) follow(g *gram, letters ...game.Letter) *gram {
	for _, l := range letters {
		if !g.next.Has(l) {
			return nil
		}
		g = &t.grams[int(g.first)+(g.next&(1<<l-1)).Len()]
	}
	return g
}

// addCounts adds, for each open letter, how often it fills the window in the words that hold no banned letter.
func (t *gramTable) addCounts(counts *windowScores, w window, open, banned game.LetterSet) {
	root := gramAnywhere
	if w.starts {
		root = gramAtStart
	}
	stem := t.follow(&t.grams[root], w.before...)
	if stem == nil {
		return
	}
	for l := range (stem.next & open).Letters() {
		g := t.follow(t.follow(stem, l), w.after...)
		if g == nil {
			continue
		}
		to := g.to
		if w.ends && g.next != 0 {
			to = t.grams[g.first].from // the rows that end a word sort before those that go on
		}
		counts[l] += float64(t.count(g.from, to, banned))
	}
}

// count returns how many rows of a span come from words without a banned letter.
func (t *gramTable) count(from, to uint32, banned game.LetterSet) int {
	count := int(to - from)
	if banned == 0 {
		return count
	}
	first, last := from/64, to/64
	for block := first; block <= last; block++ {
		var dropped uint64
		for l := range banned.Letters() {
			dropped |= t.holds[l][block]
		}
		if block == first {
			dropped &^= 1<<(from%64) - 1
		}
		if block == last {
			dropped &= 1<<(to%64) - 1
		}
		count -= bits.OnesCount64(dropped)
	}
	return count
}

// wholeGroup is the group of all a list's words.
func wholeGroup(list *words.List) []int32 {
	group := make([]int32, list.Len())
	for i := range group {
		group[i] = int32(i)
	}
	return group
}
