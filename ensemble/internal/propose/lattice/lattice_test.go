package lattice

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

const slots, nodesEach = 4, 3

type link struct {
	at     int
	nodes  []int32
	weight float64
}

// randomLattice returns a solved lattice, and the weight of each of its phrases worked out the slow way.
func randomLattice(seed uint64) (l *Lattice, logWeight float64, weights map[[slots]int32]float64) {
	rng := rand.New(rand.NewPCG(seed, 0))
	nodes := make([][]Node, slots)
	for at := range nodes {
		for range nodesEach {
			nodes[at] = append(nodes[at], Node{Enter: rng.Float64(), Leave: rng.Float64(), Emit: rng.Float64(), Own: 1})
		}
	}
	l = New(nodes)
	var links []link
	for at := range slots - 1 {
		for from := range int32(nodesEach) {
			for range rng.IntN(4) {
				joined := []int32{from}
				for range 1 + rng.IntN(slots-1-at) {
					joined = append(joined, rng.Int32N(nodesEach))
				}
				links = append(links, link{at, joined, 2 * rng.Float64()})
				l.Link(at, from, joined[1:], links[len(links)-1].weight)
			}
		}
	}

	weights = map[[slots]int32]float64{}
	for number := range int(math.Pow(nodesEach, slots)) {
		var phrase [slots]int32
		var reach [slots]float64 // the weight of all the ways to each word
		emit := 1.0
		for at := range phrase {
			phrase[at], number = int32(number%nodesEach), number/nodesEach
			emit *= nodes[at][phrase[at]].Emit
			reach[at] = nodes[at][phrase[at]].Enter
			if at > 0 {
				reach[at] *= reach[at-1] * nodes[at-1][phrase[at-1]].Leave
			}
			for _, k := range links {
				if k.at < at && slices.Equal(k.nodes, phrase[k.at:at+1]) {
					reach[at] += reach[k.at] * k.weight
				}
			}
		}
		weights[phrase] = reach[slots-1] * emit
	}
	return l, l.Solve(), weights
}

func TestEveryAnswerMatchesEnumeration(t *testing.T) {
	for seed := range uint64(20) {
		l, logWeight, weights := randomLattice(seed)
		total, marginals := 0.0, [slots][nodesEach]float64{}
		for _, weight := range weights {
			total += weight
		}
		require.InDelta(t, math.Log(total), logWeight, 1e-9)
		for phrase, weight := range weights {
			for at, node := range phrase {
				marginals[at][node] += weight / total
			}
		}
		for at, got := range l.Marginals() {
			require.InDeltaSlice(t, marginals[at][:], got, 1e-9)
		}

		all := l.Likeliest(1000)
		require.Len(t, all, len(weights))
		require.True(t, slices.IsSortedFunc(all, func(a, b Path) int { return cmp.Compare(b.Chance, a.Chance) }))
		for _, path := range all {
			require.InDelta(t, weights[[slots]int32(path.Nodes)]/total, path.Chance, 1e-9)
		}
		require.Equal(t, all[0].Nodes, l.Likeliest(12)[0].Nodes, "a narrow beam finds the best")

		const draws = 5000
		drawn := map[[slots]int32]float64{}
		for _, path := range l.Sample(draws, rand.New(rand.NewPCG(seed, 1))) {
			drawn[[slots]int32(path.Nodes)] += 1.0 / draws
			require.LessOrEqual(t, path.Chance, weights[[slots]int32(path.Nodes)]/total+1e-9)
		}
		for phrase, weight := range weights {
			require.InDelta(t, weight/total, drawn[phrase], 0.02)
		}
	}
}
