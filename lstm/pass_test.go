package lstm

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
)

// stockLSTM returns the hidden states of one word, computed with Gorgonia's own ops. Each gate gets
// its own matrices, because slicing a node is wrong at the shipped widths.
func stockLSTM(t *testing.T, l neural.Layer, inputs [][]float32) [][]float32 {
	g := gorgonia.NewGraph()
	variable := func(name string, m kernel.Matrix) *gorgonia.Node {
		return gorgonia.NewMatrix(g, tensor.Float32, gorgonia.WithName(name), gorgonia.WithShape(m.Rows, m.Cols), gorgonia.WithValue(asValue(m)))
	}
	var weights [4][3]*gorgonia.Node
	for gate := range weights {
		for part, w := range l.Weights {
			m := kernel.NewMatrix(w.Rows, l.Width)
			for r := range w.Rows {
				copy(m.Row(r), w.Row(r)[gate*l.Width:])
			}
			weights[gate][part] = variable(fmt.Sprint(w.Name, gate), m)
		}
	}
	must := gorgonia.Must
	hidden, cell := variable("hidden", kernel.NewMatrix(1, l.Width)), variable("cell", kernel.NewMatrix(1, l.Width))
	values := make([]gorgonia.Value, len(inputs))
	for n, input := range inputs {
		x := variable(fmt.Sprint("x", n), kernel.Matrix{Data: input, Rows: 1, Cols: len(input)})
		var sums [4]*gorgonia.Node
		for gate, w := range weights {
			products := must(gorgonia.Add(must(gorgonia.Mul(x, w[neural.InputWeight])), must(gorgonia.Mul(hidden, w[neural.RecurrentWeight]))))
			sums[gate] = must(gorgonia.Add(products, w[neural.BiasWeight]))
		}
		gated := func(gate int, v *gorgonia.Node) *gorgonia.Node {
			return must(gorgonia.HadamardProd(must(gorgonia.Sigmoid(sums[gate])), v))
		}
		cell = must(gorgonia.Add(gated(1, cell), gated(0, must(gorgonia.Tanh(sums[2])))))
		hidden = gated(3, must(gorgonia.Tanh(cell)))
		gorgonia.Read(hidden, &values[n])
	}
	require.NoError(t, gorgonia.NewLispMachine(g, gorgonia.ExecuteFwdOnly()).RunAll())
	states := make([][]float32, len(values))
	for n, v := range values {
		states[n] = v.Data().([]float32)
	}
	return states
}

func TestTheFusedLSTMMatchesStockOps(t *testing.T) {
	lengths, rng := []int{2, 5, 1, 5, 3}, rand.New(rand.NewPCG(1, 2))
	for _, kind := range []neural.LayerKind{neural.ForwardLayer, neural.BackwardLayer} {
		net := neural.NewNetwork("test", 32)
		net.Add("lstm", kind, 0, 128)
		net.Randomise(rng)
		f := neural.NewInference(net)
		f.Batch.Arrange(len(lengths), func(word int) int { return lengths[word] })
		x := f.Input()
		for i := range x.Data {
			x.Data[i] = float32(rng.NormFloat64())
		}
		out := f.Run()

		for word, length := range lengths {
			var inputs, got [][]float32
			for n := range length {
				if kind == neural.BackwardLayer {
					n = length - 1 - n
				}
				inputs, got = append(inputs, x.Row(f.Batch.Row(word, n))), append(got, out.Row(f.Batch.Row(word, n)))
			}
			for n, want := range stockLSTM(t, net.Output(), inputs) {
				assert.InDeltaSlice(t, want, got[n], 1e-5)
			}
		}
	}
}
