package lattice

import (
	"math/rand/v2"
	"slices"
)

// unlinked is where a particle stands once it has left a node without a link.
const unlinked = -1

// Sample draws n phrases, which may repeat. A path's Chance counts only the way that it took, so it
// is a lower bound. Particles in the same state choose their next states by stratified sampling.
func (l *Lattice) Sample(n int, rng *rand.Rand) []Path {
	paths, nodes := make([]Path, n), make([]int32, n*len(l.slots))
	particles := make([]particle, n)
	for i := range paths {
		paths[i] = Path{nodes[i*len(l.slots):][:len(l.slots)], 1}
		particles[i] = particle{unlinked, &paths[i]}
	}
	for at := range l.slots {
		s := &l.slots[at]
		if at > 0 {
			l.followLinks(at-1, particles, rng)
		}
		group := gatherUnlinked(particles)
		spread(group, len(s.nodes), rng, func(node int) (int32, float64) { return int32(node), s.entry(int32(node)) })
		for _, p := range particles {
			node := s.states[p.state].node
			p.path.Nodes[at] = node
			p.path.Chance *= s.nodes[node].Own
		}
	}
	return paths
}

type particle struct {
	state int32
	path  *Path
}

// followLinks moves each particle in a slot on: to a state of the next slot, or to unlinked.
func (l *Lattice) followLinks(at int, particles []particle, rng *rand.Rand) {
	s, next := &l.slots[at], &l.slots[at+1]
	slices.SortFunc(particles, func(a, b particle) int { return int(a.state - b.state) })
	for len(particles) > 0 {
		from, size := particles[0].state, 1
		for size < len(particles) && particles[size].state == from {
			size++
		}
		arcs, onward := s.arcsOf(from), s.states[from].onward
		spread(particles[:size], len(arcs)+1, rng, func(i int) (int32, float64) {
			if i == 0 {
				return unlinked, l.leave(at, from) / onward
			}
			a := arcs[i-1]
			return a.to, a.weight * next.states[a.to].future / onward
		})
		particles = particles[size:]
	}
}

// gatherUnlinked moves the unlinked particles to the front, and returns them.
func gatherUnlinked(particles []particle) []particle {
	size := 0
	for i, p := range particles {
		if p.state == unlinked {
			particles[i], particles[size] = particles[size], p
			size++
		}
	}
	return particles[:size]
}

// spread sends a group of particles to some choices, each a state with its chance. The chances sum to one.
func spread(group []particle, choices int, rng *rand.Rand, choice func(int) (int32, float64)) {
	rng.Shuffle(len(group), func(i, j int) { group[i], group[j] = group[j], group[i] })
	var (
		to          int32
		chance, sum float64
		next        int
	)
	for i := range group {
		point := (float64(i) + rng.Float64()) / float64(len(group))
		for ; sum <= point && next < choices; next++ {
			if state, p := choice(next); p > 0 {
				to, chance, sum = state, p, sum+p
			}
		}
		group[i].state = to
		group[i].path.Chance *= chance
	}
}
