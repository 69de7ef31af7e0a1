package lattice

import (
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose/top"
)

// prefix is the first nodes of a phrase, with every way of getting there.
type prefix struct {
	Path
	ways []way // the states of its last slot
}

// way is a state, and the chance of a prefix that ends in it.
type way struct {
	state  int32
	chance float64
}

// extension is a prefix of the beam, and a node to follow it.
type extension struct {
	prefix *prefix
	node   int32
}

// Likeliest returns up to n different phrases, best first, each with its exact chance. It is a beam search over words
// and not over states, so a phrase that links reach in many ways takes only one place in the beam. If the lattice has
// fewer than n phrases, it returns them all.
func (l *Lattice) Likeliest(n int) []Path {
	beam := []prefix{{Path: Path{Chance: 1}}}
	for at := range l.slots {
		extensions := l.bestExtensions(at, beam, n)
		beam = make([]prefix, len(extensions))
		for i, e := range extensions {
			beam[i] = l.extend(at, e.prefix, e.node)
		}
	}
	paths := make([]Path, len(beam))
	for i := range beam {
		paths[i] = beam[i].Path
	}
	return paths
}

// follow calls linked for each link from a prefix to a state of the given slot, and returns the chance
// that the prefix enters the slot without one.
func (l *Lattice) follow(at int, p *prefix, linked func(state int32, chance float64)) (entering float64) {
	if at == 0 {
		return 1
	}
	before, s := &l.slots[at-1], &l.slots[at]
	for _, w := range p.ways {
		share := w.chance / before.states[w.state].onward
		entering += share * l.leave(at-1, w.state)
		for _, a := range before.arcsOf(w.state) {
			linked(a.to, share*a.weight*s.states[a.to].future)
		}
	}
	return entering
}

// bestExtensions returns the n likeliest ways to add a node of a slot to the beam's prefixes.
func (l *Lattice) bestExtensions(at int, beam []prefix, n int) []extension {
	s := &l.slots[at]
	// Without a link, only the n nodes that are likeliest to be entered can make the beam.
	entries := top.New[int32](n)
	for node := range int32(len(s.nodes)) {
		entries.Offer(node, s.entry(node)*s.nodes[node].Own)
	}
	hopeful := entries.Best()

	best := top.New[extension](n)
	byLinks := make([]float64, len(s.nodes))
	var linked []int32 // the nodes whose byLinks is not zero
	for i := range beam {
		entering := l.follow(at, &beam[i], func(state int32, chance float64) {
			node := s.states[state].node
			if byLinks[node] == 0 && chance > 0 {
				linked = append(linked, node)
			}
			byLinks[node] += chance
		})
		offer := func(node int32) {
			best.Offer(extension{&beam[i], node}, (byLinks[node]+entering*s.entry(node))*s.nodes[node].Own)
		}
		for _, node := range hopeful {
			if byLinks[node] == 0 {
				offer(node)
			}
		}
		for _, node := range linked {
			offer(node)
			byLinks[node] = 0
		}
		linked = linked[:0]
	}
	return best.Best()
}

// extend adds a node of the given slot to a prefix.
func (l *Lattice) extend(at int, p *prefix, node int32) prefix {
	s := &l.slots[at]
	longer := prefix{Path{Nodes: append(slices.Clip(p.Nodes), node)}, []way{{state: node}}}
	entering := l.follow(at, p, func(state int32, chance float64) {
		if state == node {
			longer.ways[0].chance += chance
		} else if s.states[state].node == node {
			longer.ways = append(longer.ways, way{state, chance})
		}
	})
	longer.ways[0].chance += entering * s.entry(node)
	for i := range longer.ways {
		longer.ways[i].chance *= s.nodes[node].Own
		longer.Chance += longer.ways[i].chance
	}
	return longer
}
