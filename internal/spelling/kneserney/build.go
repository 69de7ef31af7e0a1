package kneserney

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
)

// chainTable names the layout of a chain's table in the cache. Change it whenever buildChain's result changes.
const chainTable = "kneser-ney 1"

// fullFrom is how many different next symbols a state needs to be stored full, with an arc for every symbol. A lower
// value makes the table faster and larger.
const fullFrom = 8

// chainBuilder compiles counted n-grams into a chain's table.
type chainBuilder struct {
	order    int
	levels   []level
	shorter  [maxOrder + 1][]uint32 // for each gram, the gram without its first symbol, one level down
	states   [maxOrder][]state      // each gram's state, when the gram is the context
	boundary game.Letter
}

// buildChain returns the table of a text made by counts.Text.
func buildChain(text []game.Letter, letters, order int) []uint32 {
	b := chainBuilder{order: order, boundary: game.Letter(letters)}
	b.levels = countGrams(text, b.boundary, order)
	b.link()
	size := b.place()
	table := tablecache.New(size + guideSize(letters+1))
	buildGuide(table[size:], text, letters+1)
	b.countContexts()
	c := &chain{table: table, boundary: b.boundary}
	for n := range b.order {
		b.write(c, n)
	}
	return table
}

// link fills in b.shorter. A gram without its first symbol is a child of the gram's parent without its first symbol.
func (b *chainBuilder) link() {
	b.shorter[1] = make([]uint32, len(b.levels[1].last))
	for n := 1; n < b.order; n++ {
		parents, grams := &b.levels[n], &b.levels[n+1]
		b.shorter[n+1] = make([]uint32, len(grams.last))
		for parent, shorter := range b.shorter[n] {
			at := b.levels[n-1].children[shorter]
			for i := parents.children[parent]; i < parents.children[parent+1]; i++ {
				for parents.last[at] != grams.last[i] {
					at++
				}
				b.shorter[n+1][i] = at
			}
		}
	}
}

// countContexts replaces each gram's count by the number of different symbols seen before it, which is Kneser and Ney's
// idea. No symbol is recorded before the longest grams or those that start a word, so they keep their counts.
func (b *chainBuilder) countContexts() {
	const replaced = 1 << 31
	for n := 1; n < b.order; n++ {
		count := b.levels[n].count
		for _, shorter := range b.shorter[n+1] {
			if count[shorter] < replaced {
				count[shorter] = replaced
			}
			count[shorter]++
		}
		for i := range count {
			count[i] &^= replaced
		}
	}
}

// arcCount returns how many arcs the state of gram i, of length n, stores.
func (b *chainBuilder) arcCount(n, i int) int {
	seen := int(b.levels[n].children[i+1] - b.levels[n].children[i])
	if n == 0 || seen >= fullFrom || seen > int(b.boundary) {
		return int(b.boundary) + 1
	}
	return seen
}

// place gives each context its offset, and returns their total size. A gram that ends a word is no
// context, and keeps offset 0.
func (b *chainBuilder) place() (size int) {
	for n := range b.order {
		b.states[n] = make([]state, len(b.levels[n].last))
		for i := range b.states[n] {
			if arcs := b.arcCount(n, i); arcs > 0 {
				b.states[n][i] = state(size)
				size += 2 + 2*arcs
			}
		}
	}
	return size
}

// discounts are what is taken from counts of 1, 2 and more, at indexes 1 to 3.
type discounts [4]float64

func estimateDiscounts(counts []uint32) discounts {
	var having [5]float64
	for _, c := range counts {
		if c < 5 {
			having[c]++
		}
	}
	d := discounts{0, 0.7, 1.2, 1.6} // for a level with too few grams to estimate them
	if min(having[1], having[2], having[3], having[4]) >= 5 {
		y := having[1] / (having[1] + 2*having[2])
		for c := 1; c <= 3; c++ {
			k := float64(c)
			d[c] = min(max(k-(k+1)*y*having[c+1]/having[c], 0.1*k), 0.95*k)
		}
	}
	return d
}

// write fills in the states of the contexts of n symbols. The states of shorter contexts must be written already.
func (b *chainBuilder) write(c *chain, n int) {
	contexts, grams := &b.levels[n], &b.levels[n+1]
	discount := estimateDiscounts(grams.count)
	for i, s := range b.states[n] {
		arcs := b.arcCount(n, i)
		if arcs == 0 {
			continue
		}
		from, to := contexts.children[i], contexts.children[i+1]
		total, spare := 0.0, 0.0
		for _, count := range grams.count[from:to] {
			total, spare = total+float64(count), spare+discount[min(count, 3)]
		}
		backOff := float32(1)
		if total > 0 {
			backOff = float32(spare / total)
		}
		if n > 0 {
			c.table[s] = b.states[n-1][b.shorter[n][i]]
		}
		c.table[s+1] = tagged(backOff, arcs)

		stored, full := c.arcs(s)
		for arc, gram := 0, from; arc < arcs; arc++ {
			symbol := game.Letter(arc)
			if !full {
				symbol = grams.last[gram]
			}
			p, next := 1/float32(arcs), state(0)
			if n > 0 {
				p, next = c.step(c.table[s], symbol)
			}
			p *= backOff
			if gram < to && grams.last[gram] == symbol {
				count := grams.count[gram]
				p += float32((float64(count) - discount[min(count, 3)]) / total)
				if n+1 < b.order {
					next = b.states[n+1][gram]
				}
				gram++
			}
			stored[2*arc], stored[2*arc+1] = tagged(p, int(symbol)), next
		}
	}
}
