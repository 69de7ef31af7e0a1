package propose

import (
	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/internal/lexicon"
)

// joinSlots builds the lattice of the filled slots.
func (b *Belief) joinSlots() {
	nodes, secrets := make([][]lattice.Node, len(b.slots)), 1.0
	for i, s := range b.slots {
		nodes[i], secrets = s.nodes, secrets*float64(len(s.nodes))
		b.Exact = b.Exact && s.complete
	}
	b.Exact = b.Exact && (!b.IsPhrase() || secrets <= float64(enumerable+len(b.excluded)))
	b.lattice = lattice.New(nodes)
	if b.IsPhrase() && b.Language.HasUsage() {
		b.weighEnds()
		b.link()
	}
}

// weighEnds favours the words that sentences start and end with, in a phrase's first and last slots.
func (b *Belief) weighEnds() {
	first, last := b.slots[0], b.slots[len(b.slots)-1]
	for node, row := range first.rows {
		first.nodes[node].Emit *= b.Language.Opens.Of(first.vocabulary.Entries[row].Opens)
	}
	for node, row := range last.rows {
		last.nodes[node].Emit *= b.Language.Closes.Of(last.vocabulary.Entries[row].Closes)
	}
}

// ngramSource is a source's n-grams that could start at some slot, and the weight of that source.
type ngramSource struct {
	*lexicon.Ngrams
	share float64
	// absolute says that a weight is the whole n-gram's prior, and not its chance given its first word.
	absolute bool
}

// link adds every n-gram that fits the slots to their lattice.
func (b *Belief) link() {
	slots, pair := b.slots, b.Language.Links.Pair
	nodesOf := make([][]int32, len(slots))
	for at, s := range slots[1:] {
		nodesOf[at+1] = s.nodesByRow()
	}
	var followers [lexicon.MaxWords]int32
	for at, s := range slots[:len(slots)-1] {
		sources, chances := b.sourcesAt(slots[at:]), b.WordPrior().Chances(len(s.pattern))
		for node, row := range s.rows {
			entry := s.vocabulary.Entries[row]
			if !entry.Is(lexicon.Linked) {
				continue
			}
			s.nodes[node].Leave = 1 - pair + pair*entry.BackOff.Factor()
			for _, t := range sources {
				share := t.share
				if t.absolute {
					share /= float64(chances[row])
				}
				for i, end := t.After(row); i < end; i++ {
					if nodes, fit := findNodes(followers[:0], t.Followers(i), nodesOf[at+1:]); fit {
						b.lattice.Link(at, int32(node), nodes, share*t.Weight(i))
					}
				}
			}
		}
	}
}

// sourcesAt returns the n-grams whose lengths are those of the first few slots.
func (b *Belief) sourcesAt(slots []*slot) (sources []ngramSource) {
	add := func(ngrams *lexicon.Ngrams, share float64, absolute bool) {
		if ngrams != nil {
			sources = append(sources, ngramSource{ngrams, share, absolute})
		}
	}
	lengths := []int{len(slots[0].pattern)}
	for _, s := range slots[1:min(len(slots), lexicon.MaxWords)] {
		if len(s.rows) == 0 {
			break
		}
		lengths = append(lengths, len(s.pattern))
		share := b.Language.Links.Pair
		if len(lengths) > 2 {
			share *= b.Language.Links.Triple
		}
		add(b.Language.Ngrams(lexicon.Speech, lengths), share, false)
		add(b.Language.Ngrams(lexicon.Collocations, lengths), b.Language.Links.Collocation, true)
	}
	return sources
}

// nodesByRow returns one more than the node of each of the vocabulary's rows, and 0 for a row that does
// not fit. It ends at the last linked row that does.
func (s *slot) nodesByRow() []int32 {
	last := len(s.rows) - 1
	for last >= 0 && !s.vocabulary.Entries[s.rows[last]].Is(lexicon.Linked) {
		last--
	}
	if last < 0 {
		return nil
	}
	nodes := make([]int32, s.rows[last]+1)
	for node, row := range s.rows[:last+1] {
		nodes[row] = int32(node) + 1
	}
	return nodes
}

// findNodes appends the node of each row in its slot, and reports whether all have one.
func findNodes(nodes, rows []int32, nodesOf [][]int32) ([]int32, bool) {
	for i, row := range rows {
		if int(row) >= len(nodesOf[i]) || nodesOf[i][row] == 0 {
			return nil, false
		}
		nodes = append(nodes, nodesOf[i][row]-1)
	}
	return nodes, true
}
