package kneserney

import (
	"math"

	"github.com/hangman/hangman/game"
)

// A model's order is its longest n-gram, the word's start or end mark included. These were set by hand.
const (
	maxOrder = 8 // longer n-grams predict no better
	// builtinOrder halves the tables of a built-in list, which a player waits for in the middle of a game. On those
	// lists it wins as many games as maxOrder.
	builtinOrder = 6
)

// state is a context: its offset in a chain's table.
//
// A state is two numbers and then its arcs. The first number is the state of the context without its
// oldest letter; the second is the weight of that shorter context, tagged with the number of arcs. An
// arc is two numbers: a symbol's whole interpolated probability, tagged with the symbol, and the state
// that follows. A full state has an arc for every symbol, in order.
type state = uint32

// tagMask is the low bits of a float32 that hold a tag. It leaves the value five decimal digits.
const tagMask = 1<<7 - 1

func tagged(value float32, tag int) uint32 { return math.Float32bits(value)&^tagMask | uint32(tag) }

func untagged(bits uint32) float32 { return math.Float32frombits(bits | tagMask>>1) }

// chain is an interpolated modified Kneser-Ney model of words read in one direction (Chen and Goodman,
// "An Empirical Study of Smoothing Techniques for Language Modeling", 1998), compiled into an automaton.
// Its symbols are the letters and then the boundary, which marks both ends of a word.
type chain struct {
	table    []uint32 // the empty context's state comes first
	boundary game.Letter
	start    state
	guide    guide
}

func openChain(table []uint32, letters int) *chain {
	c := &chain{boundary: game.Letter(letters)}
	c.table, c.guide = splitGuide(table, letters+1)
	_, c.start = c.step(0, c.boundary)
	return c
}

// arcs returns a state's arcs, and whether it is full.
func (c *chain) arcs(s state) (arcs []uint32, full bool) {
	n := c.table[s+1] & tagMask
	return c.table[s+2 : s+2+2*n], n > uint32(c.boundary)
}

// step returns the probability of a symbol in a state, and the state after it.
func (c *chain) step(s state, symbol game.Letter) (float32, state) {
	for scale := float32(1); ; s = c.table[s] {
		arcs, full := c.arcs(s)
		if full {
			return scale * untagged(arcs[2*int(symbol)]), arcs[2*int(symbol)+1]
		}
		for ; len(arcs) >= 2; arcs = arcs[2:] {
			if game.Letter(arcs[0]&tagMask) == symbol {
				return scale * untagged(arcs[0]), arcs[1]
			}
		}
		scale *= untagged(c.table[s+1])
	}
}

// symbolValues holds a number for each symbol.
type symbolValues [tagMask + 1]float32

// spread sets p[l] to the probability of l in state s, for each of the given letters.
func (c *chain) spread(s state, letters []game.Letter, p *symbolValues) {
	var path [maxOrder]state
	var scales [maxOrder]float32
	depth, scale := 0, float32(1)
	arcs, full := c.arcs(s)
	for ; !full; arcs, full = c.arcs(s) {
		path[depth], scales[depth] = s, scale
		depth, scale, s = depth+1, scale*untagged(c.table[s+1]), c.table[s]
	}
	for _, l := range letters {
		p[l&tagMask] = scale * untagged(arcs[2*int(l)])
	}
	for depth--; depth >= 0; depth-- { // longer contexts overrule shorter ones
		for arcs, _ = c.arcs(path[depth]); len(arcs) >= 2; arcs = arcs[2:] {
			p[arcs[0]&tagMask] = scales[depth] * untagged(arcs[0])
		}
	}
}
