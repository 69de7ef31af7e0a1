package propose

import (
	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/internal/usage"
)

// How far the words of a phrase follow one another as in running text. Real secrets are titles and names
// more often than sentences, so none of these trusts that text fully.
const (
	// pairShare is the weight of the word before, against a prior that ignores it.
	pairShare = 0.7
	// tripleShare is the weight of the two words before.
	tripleShare = 0.5
	// collocationShare is about the chance that a set phrase or name starts at any one word.
	collocationShare = 0.1
	// opensPower and closesPower temper how much likelier a word is at either end of a sentence.
	opensPower  = 0.3
	closesPower = 0.6
)

// weighEnds favours the words that sentences start and end with, in a phrase's first and last slots.
func (e *english) weighEnds(slots []*slot) {
	first, last := slots[0], slots[len(slots)-1]
	for node, row := range first.rows {
		first.nodes[node].Emit *= e.opens[uint8(first.vocabulary.Entries[row].Opens)]
	}
	for node, row := range last.rows {
		last.nodes[node].Emit *= e.closes[uint8(last.vocabulary.Entries[row].Closes)]
	}
}

// ngramTable is a source's n-grams that could start at some slot, and the weight of that source.
type ngramTable struct {
	*usage.Ngrams
	share float64
	// absolute says that a weight is the whole n-gram's prior, and not its chance given its first word.
	absolute bool
}

// link adds every n-gram that fits the slots to their lattice.
func (e *english) link(l *lattice.Lattice, slots []*slot) {
	nodesOf := make([][]int32, len(slots))
	for at, s := range slots[1:] {
		nodesOf[at+1] = s.nodesByRow()
	}
	var followers [usage.MaxWords]int32
	for at, s := range slots[:len(slots)-1] {
		tables := e.tablesAt(slots[at:])
		for node, row := range s.rows {
			entry := s.vocabulary.Entries[row]
			if !entry.Linked {
				continue
			}
			s.nodes[node].Leave = 1 - pairShare + pairShare*e.backOffs[uint8(entry.BackOff)]
			for _, t := range tables {
				share := t.share
				if t.absolute {
					share /= e.phrase.chance(entry, len(s.pattern))
				}
				for i, end := t.After(row); i < end; i++ {
					if nodes, fit := findNodes(followers[:0], t.Followers(i), nodesOf[at+1:]); fit {
						l.Link(at, int32(node), nodes, share*t.Weight(i))
					}
				}
			}
		}
	}
}

// tablesAt returns the tables whose lengths are those of the first few slots.
func (e *english) tablesAt(slots []*slot) (tables []ngramTable) {
	add := func(ngrams *usage.Ngrams, share float64, absolute bool) {
		if ngrams != nil {
			tables = append(tables, ngramTable{ngrams, share, absolute})
		}
	}
	lengths := []int{len(slots[0].pattern)}
	for _, s := range slots[1:min(len(slots), usage.MaxWords)] {
		if len(s.rows) == 0 {
			break
		}
		lengths = append(lengths, len(s.pattern))
		share := pairShare
		if len(lengths) > 2 {
			share *= tripleShare
		}
		add(e.Ngrams(usage.Speech, lengths), share, false)
		add(e.Ngrams(usage.Collocations, lengths), collocationShare, true)
	}
	return tables
}

// nodesByRow returns one more than the node of each of the vocabulary's rows, and 0 for a row that does
// not fit. It ends at the last linked row that does.
func (s *slot) nodesByRow() []int32 {
	last := len(s.rows) - 1
	for last >= 0 && !s.vocabulary.Entries[s.rows[last]].Linked {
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
