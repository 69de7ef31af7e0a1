package lstm

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/kernel"
)

// layerKind says what a layer computes.
type layerKind int

const (
	inputLayer    layerKind = iota
	linearLayer             // x·input + bias
	reluLayer               // max(0, x·input + bias)
	forwardLayer            // an LSTM that reads left to right
	backwardLayer           // an LSTM that reads right to left
	joinLayer               // its inputs side by side
)

// A layer's weights, in the order they are held. Only an LSTM has recurrent ones, and a join has none.
const (
	biasWeight = iota
	inputWeight
	recurrentWeight
)

// weight is a matrix to be learned. The packed copies are what the products read: call pack after
// changing it.
type weight struct {
	name string
	kernel.Matrix
	packed, transposed kernel.Packed
}

// layer is one step of a network's wiring.
type layer struct {
	kind    layerKind
	inputs  []int // earlier layers
	width   int
	weights []*weight
}

// network is layers in the order they are computed: first the input, last the output.
type network struct {
	name   string
	layers []layer
}

func newNetwork(name string, inputWidth int) *network {
	return &network{name, []layer{{kind: inputLayer, width: inputWidth}}}
}

// add appends a layer that reads layer from, and returns its number. Its weights have no values yet.
func (n *network) add(name string, kind layerKind, from, width int) int {
	shaped := func(part string, rows, cols int) *weight {
		return &weight{name: n.name + "." + name + "." + part, Matrix: kernel.Matrix{Rows: rows, Cols: cols}}
	}
	in := n.layers[from].width
	weights := []*weight{shaped("bias", 1, width), shaped("input", in, width)}
	if kind == forwardLayer || kind == backwardLayer {
		weights = []*weight{shaped("bias", 1, 4*width), shaped("input", in, 4*width), shaped("recurrent", width, 4*width)}
	}
	n.layers = append(n.layers, layer{kind, []int{from}, width, weights})
	return len(n.layers) - 1
}

func (n *network) join(inputs ...int) int {
	joined := layer{kind: joinLayer, inputs: inputs}
	for _, from := range inputs {
		joined.width += n.layers[from].width
	}
	n.layers = append(n.layers, joined)
	return len(n.layers) - 1
}

func (n *network) output() layer { return n.layers[len(n.layers)-1] }

func (n *network) weights() []*weight {
	var all []*weight
	for _, l := range n.layers {
		all = append(all, l.weights...)
	}
	return all
}

// randomise gives the weights their starting values.
func (n *network) randomise(rng *rand.Rand) {
	for _, l := range n.layers {
		for part, w := range l.weights {
			w.Matrix = kernel.NewMatrix(w.Rows, w.Cols)
			if part == biasWeight {
				continue
			}
			scale := 1 / math.Sqrt(float64(w.Rows))
			if l.kind == linearLayer {
				scale /= 10 // so that an output starts at its bias
			}
			for i := range w.Data {
				w.Data[i] = float32(rng.NormFloat64() * scale)
			}
		}
		if len(l.weights) > recurrentWeight {
			forget := l.weights[biasWeight].Data[l.width : 2*l.width]
			for i := range forget {
				forget[i] = 1 // start by remembering (Gers, Schmidhuber and Cummins, 2000)
			}
		}
	}
}

// load takes the weights' values from a checkpoint's tensors, without copying them.
func (n *network) load(tensors []checkpoints.Tensor) error {
	for _, w := range n.weights() {
		data, err := findTensor(tensors, w.name, w.Rows, w.Cols)
		if err != nil {
			return err
		}
		w.Data = data
		w.packed.Pack(w.Matrix)
	}
	return nil
}

// pack refreshes the copies that the forward and backward products read.
func (w *weight) pack() {
	if w.Rows > 1 {
		w.packed.Pack(w.Matrix)
		w.transposed.PackTransposed(w.Matrix)
	}
}

func asTensor(name string, m kernel.Matrix) checkpoints.Tensor {
	return checkpoints.Tensor{Name: name, Shape: []int{m.Rows, m.Cols}, Data: m.Data}
}

func findTensor(tensors []checkpoints.Tensor, name string, rows, cols int) ([]float32, error) {
	i := slices.IndexFunc(tensors, func(t checkpoints.Tensor) bool { return t.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("the checkpoint has no tensor %q", name)
	}
	if want := []int{rows, cols}; !slices.Equal(tensors[i].Shape, want) || len(tensors[i].Data) != rows*cols {
		return nil, fmt.Errorf("the checkpoint's tensor %q has shape %v, not %v", name, tensors[i].Shape, want)
	}
	return tensors[i].Data, nil
}
