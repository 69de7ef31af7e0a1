package counts

import (
	"math/bits"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
)

// bucketSize is the most occurrences that a string may have and still be a bucket: a node with no children. A bucket's
// occurrences are scanned, which keeps the trie to a tenth of the nodes of a full trie.
const bucketSize = 32

// A node is nodeSize numbers, with these fields. A place is an offset in the text.
const (
	nodeLink     = iota // its first child or, in a bucket, the first of its places
	nodeCount           // occurrences of its string
	nodeInitials        // those that start a word
	nodeShape           // its last symbol, plus 256 times its number of children
	nodeSize
)

// trie holds every substring of a text that lies within one word, as a burst trie (Heinz, Zobel and
// Williams, 2002). The first nodes are roots.
type trie struct {
	text     []game.Letter
	boundary game.Letter
	places   []uint32 // where in the text the occurrences start, grouped by bucket
	nodes    []uint32
}

// buildTrie returns the places and then the nodes. If sized, root n holds the occurrences that start
// n letters before their word's end; otherwise root 0 holds them all.
func buildTrie(text []game.Letter, boundary game.Letter, letters int, sized bool) []uint32 {
	eachPlace := func(visit func(place, root int)) {
		left := 0
		for place := len(text) - 1; place >= 0; place-- {
			if text[place] == boundary {
				left = 0
				continue
			}
			if sized {
				left++
			}
			visit(place, left)
		}
	}
	const roots = game.MaxWordLength + 1
	var next [roots + 1]uint32
	eachPlace(func(_, root int) { next[root+1]++ })
	for root := range roots {
		next[root+1] += next[root]
	}
	starts := next

	// The nodes of a typical list take about 0.6 numbers for each letter; append grows the table if they need more.
	b := trieBuilder{text: text, boundary: boundary, table: tablecache.New(letters + letters*3/4 + roots*nodeSize)[:letters+roots*nodeSize], firstNode: letters}
	eachPlace(func(place, root int) {
		b.table[next[root]] = uint32(place)
		next[root]++
	})
	for root := range roots {
		b.split(root, int(starts[root]), int(starts[root+1]), 0)
	}
	return b.table
}

type trieBuilder struct {
	text      []game.Letter
	boundary  game.Letter
	table     []uint32
	firstNode int
	symbols   []game.Letter // scratch
	moved     []uint32      // scratch
}

func (b *trieBuilder) node(i int) []uint32 { return b.table[b.firstNode+i*nodeSize:][:nodeSize] }

// split fills in the node whose string, of the given length, occurs at places [from, to).
func (b *trieBuilder) split(node, from, to, depth int) {
	places, n := b.table[from:to], b.node(node)
	n[nodeLink], n[nodeCount] = uint32(from), uint32(len(places))
	if len(places) <= bucketSize || game.Letter(n[nodeShape]) == b.boundary {
		for _, place := range places {
			if b.text[place-1] == b.boundary {
				n[nodeInitials]++
			}
		}
		return
	}

	if len(b.moved) < len(places) {
		b.symbols, b.moved = make([]game.Letter, len(places)), make([]uint32, len(places))
	}
	var ends [game.MaxLetters + 2]int
	symbols := b.symbols[:len(places)]
	for i, place := range places {
		symbols[i] = b.text[int(place)+depth]
	}
	for _, s := range symbols {
		ends[s+1]++
	}
	first, children := (len(b.table)-b.firstNode)/nodeSize, 0
	for s := range b.boundary + 1 {
		if ends[s+1] > 0 {
			b.table = append(b.table, 0, 0, 0, uint32(s))
			children++
		}
		ends[s+1] += ends[s]
	}
	for i, s := range symbols {
		b.moved[ends[s]] = places[i]
		ends[s]++
	}
	copy(b.table[from:to], b.moved)

	start, initials := from, uint32(0)
	for child := first; child < first+children; child++ {
		end := from + ends[b.node(child)[nodeShape]]
		b.split(child, start, end, depth+1)
		start, initials = end, initials+b.node(child)[nodeInitials]
	}
	n = b.node(node) // the table may have moved
	n[nodeLink], n[nodeInitials], n[nodeShape] = uint32(first), initials, n[nodeShape]|uint32(children)<<8
}

// cursor points at a string in a trie. The zero value stands for a string that never occurs.
type cursor struct {
	link     uint32
	children uint32 // of a split node
	alive    uint32 // in a bucket: a bit for each place that still matches
	count    uint32
}

func (t *trie) at(node int) cursor {
	n := t.nodes[node*nodeSize:][:nodeSize]
	c := cursor{link: n[nodeLink], children: n[nodeShape] >> 8, count: n[nodeCount]}
	if c.children == 0 {
		c.alive = 1<<c.count - 1
	}
	return c
}

// step extends the cursor's string, of the given length, by a letter.
func (t *trie) step(c cursor, depth int, l game.Letter) cursor {
	for child := int(c.link); child < int(c.link+c.children); child++ {
		if game.Letter(t.nodes[child*nodeSize+nodeShape]) == l {
			return t.at(child)
		}
	}
	next := cursor{link: c.link}
	for rest := c.alive; rest != 0; rest &= rest - 1 {
		place := int(t.places[int(c.link)+bits.TrailingZeros32(rest)])
		if t.text[place+depth] == l {
			next.alive |= rest & -rest
			next.count++
		}
	}
	return next
}

// tally counts by symbol.
type tally struct {
	counts [256]int32     // any byte indexes it, with no bounds check
	seen   game.LetterSet // the letters whose count may not be zero
}

func (t *tally) add(s game.Letter, n int32) {
	t.counts[s] += n
	t.seen = t.seen.With(s)
}

// follow adds to a tally what comes after the cursor's string: everywhere, or only where it starts a word.
func (t *trie) follow(c cursor, depth int, initial bool, into *tally) {
	field := nodeCount
	if initial {
		field = nodeInitials
	}
	for child := int(c.link); child < int(c.link+c.children); child++ {
		n := (*[nodeSize]uint32)(t.nodes[child*nodeSize:])
		into.add(game.Letter(n[nodeShape]), int32(n[field]))
	}
	for rest := c.alive; rest != 0; rest &= rest - 1 {
		place := int(t.places[int(c.link)+bits.TrailingZeros32(rest)])
		if !initial || t.text[place-1] == t.boundary {
			into.add(t.text[place+depth], 1)
		}
	}
}
