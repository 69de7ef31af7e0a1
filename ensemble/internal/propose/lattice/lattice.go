// Package lattice is a distribution over phrases: a slot for each word, and in each slot the nodes that
// could stand there.
//
// A phrase's weight is summed over the ways of getting from each of its nodes to the next. One way is
// always open: leave the node, and enter the next as if nothing came before. The others are links, which
// join particular nodes of two or more slots. That makes a hidden Markov model whose transitions are
// sparse plus rank one, so the forward-backward algorithm (Rabiner, 1989) takes time in proportion to the
// nodes and links.
package lattice

import "math"

// Node is a word that could stand in a slot.
type Node struct {
	// Enter is the word's prior where no link leads to it from the word before.
	Enter float64
	// Leave is the weight of going on from it to the next slot without a link.
	Leave float64
	// Emit multiplies the weight of every phrase that holds the word, however it is reached.
	Emit float64
	// Own is 1, or less if the word was sampled and its weight also covers words that were left out. It is
	// then the part of that weight which belongs to this very word.
	Own float64
}

// Lattice holds slots and links. Add the links, then call [Lattice.Solve] before any other method. It is not safe for
// concurrent use.
type Lattice struct{ slots []slot }

type slot struct {
	nodes  []Node
	states []state // one for each node, and then one for each long link that passes through
	arcs   []arc   // to the states of the next slot
}

// state is a node of a slot, together with how it may be left. A node has one state from which it can be
// left freely, and one more for each link of three or more words that has it in the middle.
type state struct {
	node       int32
	first, end int32 // its arcs are those of the slot from first up to end
	// onward is the weight of all the ways on to the end of the phrase, and future is onward times the node's Emit.
	// Each slot's futures are scaled so that entering the slot weighs 1.
	onward, future float64
}

type arc struct {
	to     int32
	weight float64
}

// New returns a lattice without links. It keeps the nodes: after a change to their weights, solve it again.
func New(nodes [][]Node) *Lattice {
	l := &Lattice{make([]slot, len(nodes))}
	for i := range nodes {
		states := make([]state, len(nodes[i]))
		for n := range states {
			states[n].node = int32(n)
		}
		l.slots[i] = slot{nodes: nodes[i], states: states}
	}
	return l
}

// Link joins a node to the given nodes of the slots that follow. Add links in the order of their slots,
// and all of one node's together.
func (l *Lattice) Link(at int, from int32, followers []int32, weight float64) {
	to := followers[len(followers)-1]
	for i := len(followers) - 2; i >= 0; i-- {
		// A word inside a link gets a state of its own, from which the link is the only way on.
		inner := &l.slots[at+1+i]
		inner.states = append(inner.states, state{node: followers[i]})
		passing := int32(len(inner.states) - 1)
		inner.addArc(passing, to, 1)
		to = passing
	}
	l.slots[at].addArc(from, to, weight)
}

func (s *slot) addArc(from, to int32, weight float64) {
	source := &s.states[from]
	if source.first == source.end {
		source.first = int32(len(s.arcs))
	}
	s.arcs = append(s.arcs, arc{to, weight})
	source.end = int32(len(s.arcs))
}

func (s *slot) arcsOf(state int32) []arc { return s.arcs[s.states[state].first:s.states[state].end] }

// Solve is the backward pass. It returns the log of the weight of all phrases.
func (l *Lattice) Solve() (logWeight float64) {
	for at := len(l.slots) - 1; at >= 0; at-- {
		s, entering := &l.slots[at], 0.0
		for i := range s.states {
			st := &s.states[i]
			st.onward = l.leave(at, int32(i))
			for _, a := range s.arcs[st.first:st.end] {
				st.onward += a.weight * l.slots[at+1].states[a.to].future
			}
			st.future = s.nodes[st.node].Emit * st.onward
		}
		for i, node := range s.nodes {
			entering += node.Enter * s.states[i].future
		}
		for i := range s.states {
			s.states[i].future /= entering
		}
		logWeight += math.Log(entering)
	}
	return logWeight
}

// leave returns the weight of going on from a state without a link.
func (l *Lattice) leave(at int, state int32) float64 {
	switch nodes := l.slots[at].nodes; {
	case int(state) >= len(nodes):
		return 0
	case at == len(l.slots)-1:
		return 1
	default:
		return nodes[state].Leave
	}
}

// entry returns the chance of a node, given that its slot is entered without a link.
func (s *slot) entry(node int32) float64 { return s.nodes[node].Enter * s.states[node].future }

// Marginals is the forward pass. It returns each node's chance of standing in its slot.
func (l *Lattice) Marginals() [][]float64 {
	marginals := make([][]float64, len(l.slots))
	entering, reached := 1.0, make([]float64, len(l.slots[0].states))
	for at := range l.slots {
		s := &l.slots[at]
		for node := range s.nodes {
			reached[node] += entering * s.entry(int32(node))
		}
		marginals[at] = make([]float64, len(s.nodes))
		for i, chance := range reached {
			marginals[at][s.states[i].node] += chance
		}
		if at+1 < len(l.slots) {
			entering, reached = l.advance(at, reached)
		}
	}
	return marginals
}

// advance carries the chances of a slot's states forward. It returns the chance of entering the next slot without a
// link, and the chance of reaching each of its states by a link.
func (l *Lattice) advance(at int, chances []float64) (entering float64, linked []float64) {
	s, next := &l.slots[at], &l.slots[at+1]
	linked = make([]float64, len(next.states))
	for i, chance := range chances {
		if chance == 0 {
			continue
		}
		share := chance / s.states[i].onward
		entering += share * l.leave(at, int32(i))
		for _, a := range s.arcsOf(int32(i)) {
			linked[a.to] += share * a.weight * next.states[a.to].future
		}
	}
	return entering, linked
}

// Path is a phrase: a node of each slot.
type Path struct {
	Nodes  []int32
	Chance float64
}
