package counts

import (
	"math"
	"slices"

	"github.com/hangman/hangman/game"
)

// Context lengths of the fixed tables. These and the order of the tables below are part of the
// checkpoint format: a trained speller knows each table by its place.
var (
	anywhereOrders = [...]int{1, 2, 3, 4, 5, 6, 7, 9}
	sizedOrders    = [...]int{0, 1, 2, 3, 4, 5, 7}
)

// The indexes of the tables whose context varies in length. Each constant starts a pair of tables: the first counts in
// all listed words, and the second only where as many letters remain as in the word being spelled.
const (
	Prefix  = 2 * iota // the words that start with all the letters so far
	Longest            // the longest context that occurs at all
	// Varying is the number of tables whose context varies. The tables with a fixed context length follow them.
	Varying
)

// Tables is the number of tables in Evidence.
const Tables = Varying + len(anywhereOrders) + len(sizedOrders)

// Entry is how often a letter came next.
type Entry struct {
	Letter game.Letter
	Count  int32
	Log    float32 // about ln(1+Count); see Log
}

// Table counts the letters that followed one context in the list. A context is a run of preceding letters.
type Table struct {
	Entries    []Entry        // in alphabet order
	Letters    game.LetterSet // the letters that have an entry
	Total, Top int32          // the sum and the largest of the entries' counts
	Ends       int32          // times that the word ended instead
	Context    int32          // letters in the context
}

// Share returns a letter's count divided by the table's total.
func (t *Table) Share(l game.Letter) float32 {
	if !t.Letters.Has(l) {
		return 0
	}
	return float32(t.Entries[(t.Letters&(1<<l-1)).Len()].Count) / float32(t.Total)
}

// Evidence is what the list says about a word's next letter.
type Evidence struct {
	Tables [Tables]Table
	// Listed holds the letters that would finish a listed word. The tables leave these letters out, because the speller
	// scores only unlisted words.
	Listed game.LetterSet
	store  []Entry
}

// Look fills in the evidence about letter n of the word. It builds on the walker's latest look at position n-1, which
// must have been in this word, or in a word with the same length and the same letters before that position.
func (w *Walker) Look(n int, e *Evidence) {
	w.reach(n)
	// There is room for one extra table, which finds the letters that would finish a listed word.
	e.store, e.Listed = slices.Grow(e.store[:0], (Tables+1)*int(w.index.tries[anywhere].boundary)), 0
	if n == len(w.word)-1 {
		w.fill(e, Prefix+sized, source{sized, 0, true}, n)
		e.Listed = e.Tables[Prefix+sized].Letters
	}

	table := Varying
	for kind, orders := range [...][]int{anywhere: anywhereOrders[:], sized: sizedOrders[:]} {
		w.fill(e, Prefix+kind, source{kind, 0, true}, n)
		longest := w.longest(kind, n)
		w.fill(e, Longest+kind, longest, n)
		for _, order := range orders {
			if n-order == longest.from {
				e.Tables[table] = e.Tables[Longest+kind]
			} else {
				w.fill(e, table, source{kind, n - order, false}, n)
			}
			table++
		}
	}
}

// fill makes a table from a source's counts.
func (w *Walker) fill(e *Evidence, table int, s source, n int) {
	t := &e.Tables[table]
	if *t = (Table{}); s.from < 0 {
		return
	}
	t.Context = int32(n - s.from)
	trie, c := &w.index.tries[s.kind], w.prefixes[n][s.kind][s.from]
	if c.count == 0 {
		return
	}
	trie.follow(c, n-s.from, s.initial, &w.scratch)
	w.eachOwn(s, n, func(next game.Letter) { w.scratch.add(next, -1) })

	// The tally is read off, and left at zero for the next table.
	counts, first := &w.scratch.counts, len(e.store)
	t.Ends, counts[trie.boundary] = counts[trie.boundary], 0
	for l := range w.scratch.seen.Letters() {
		if count := counts[l]; count > 0 && !e.Listed.Has(l) {
			e.store = append(e.store, Entry{l, count, Log(count)})
			t.Letters = t.Letters.With(l)
			t.Total += count
			t.Top = max(t.Top, count)
		}
		counts[l] = 0
	}
	w.scratch.seen = 0
	t.Entries = e.store[first:]
}

// Log returns about ln(1+n), within 0.006, from the bits of a float.
func Log(n int32) float32 {
	raw := math.Float32bits(float32(n + 1))
	fraction := float32(raw&(1<<23-1)) / (1 << 23)
	return (float32(int32(raw>>23)-127) + fraction + 0.3466*fraction*(1-fraction)) * math.Ln2
}
