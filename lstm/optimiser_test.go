package lstm

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
)

// A unit that stops firing gets no gradient, and its optimiser's memory decays.
func TestMemoryNeverTurnsSubnormal(t *testing.T) {
	const smallestNormal = 0x1p-126
	net := neural.NewNetwork("net", kernel.Lanes)
	net.Add("second", neural.ReLULayer, net.Add("first", neural.ReLULayer, 0, kernel.Lanes), kernel.Lanes)
	net.Randomise(rand.New(rand.NewPCG(1, 2)))
	for _, o := range newOptimisers(net) {
		gradient := kernel.NewMatrix(o.weight.Rows, o.weight.Cols)
		gradient.Data[0] = 1
		for update := 1; update <= 3000; update++ {
			o.step(gradient, update, 0.001, 0)
			clear(gradient.Data)
			if v := o.mean.Data[0]; v != 0 {
				require.Greater(t, float64(v), smallestNormal, "%s at update %d", o.weight.Name, update)
			}
		}
	}
}
