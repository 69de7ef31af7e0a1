package propose

import (
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose/lattice"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
)

// joinSlots builds the lattice of the filled slots.
func (sp *space) joinSlots(lang *language.Language) {
	nodes, secrets := make([][]lattice.Node, len(sp.slots)), 1.0
	for i, s := range sp.slots {
		nodes[i], secrets = s.nodes, secrets*float64(len(s.nodes))
		sp.Exact = sp.Exact && s.Complete
	}
	sp.Exact = sp.Exact && (!sp.IsPhrase() || secrets <= float64(prior.Enumerable+len(sp.excluded)))
	sp.lattice = lattice.New(nodes)
	if sp.IsPhrase() && lang.HasUsage() {
		sp.weighEnds(lang)
		sp.link(lang)
	}
}

// weighEnds favours the words that sentences start and end with, in a phrase's first and last slots.
func (sp *space) weighEnds(lang *language.Language) {
	first, last := sp.slots[0], sp.slots[len(sp.slots)-1]
	for node, row := range first.Rows {
		first.nodes[node].Emit *= lang.Opens.Of(first.Vocabulary.Entries[row].Opens)
	}
	for node, row := range last.Rows {
		last.nodes[node].Emit *= lang.Closes.Of(last.Vocabulary.Entries[row].Closes)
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
func (sp *space) link(lang *language.Language) {
	slots, pair := sp.slots, lang.Links.Pair
	nodesOf := make([][]int32, len(slots))
	for at, s := range slots[1:] {
		nodesOf[at+1] = s.nodesByRow()
	}
	var followers [lexicon.MaxWords]int32
	for at, s := range slots[:len(slots)-1] {
		sources, chances := sourcesAt(slots[at:], lang), lang.InPhrase.Chances(len(s.Pattern))
		for node, row := range s.Rows {
			entry := s.Vocabulary.Entries[row]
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
						sp.lattice.Link(at, int32(node), nodes, share*t.Weight(i))
					}
				}
			}
		}
	}
}

// sourcesAt returns the n-grams whose lengths are those of the first few slots.
func sourcesAt(slots []*slot, lang *language.Language) (sources []ngramSource) {
	add := func(ngrams *lexicon.Ngrams, share float64, absolute bool) {
		if ngrams != nil {
			sources = append(sources, ngramSource{ngrams, share, absolute})
		}
	}
	lengths := []int{len(slots[0].Pattern)}
	for _, s := range slots[1:min(len(slots), lexicon.MaxWords)] {
		if len(s.Rows) == 0 {
			break
		}
		lengths = append(lengths, len(s.Pattern))
		share := lang.Links.Pair
		if len(lengths) > 2 {
			share *= lang.Links.Triple
		}
		add(lang.Ngrams(lexicon.RunningText, lengths), share, false)
		add(lang.Ngrams(lexicon.Collocations, lengths), lang.Links.Collocation, true)
	}
	return sources
}

// nodesByRow maps each row of the vocabulary to its node plus one, or to 0 if its word does not fit the slot. The slice
// ends at the last linked row that fits.
func (s *slot) nodesByRow() []int32 {
	last := len(s.Rows) - 1
	for last >= 0 && !s.Vocabulary.Entries[s.Rows[last]].Is(lexicon.Linked) {
		last--
	}
	if last < 0 {
		return nil
	}
	nodes := make([]int32, s.Rows[last]+1)
	for node, row := range s.Rows[:last+1] {
		nodes[row] = int32(node) + 1
	}
	return nodes
}

// findNodes appends the node of each row in its slot, and reports whether every row has a node.
func findNodes(nodes, rows []int32, nodesOf [][]int32) ([]int32, bool) {
	for i, row := range rows {
		if int(row) >= len(nodesOf[i]) || nodesOf[i][row] == 0 {
			return nil, false
		}
		nodes = append(nodes, nodesOf[i][row]-1)
	}
	return nodes, true
}
