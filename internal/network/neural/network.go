package neural

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/network/kernel"
)

// LayerKind says what a layer computes.
type LayerKind int

// The kinds of layer.
const (
	InputLayer    LayerKind = iota
	LinearLayer             // x·input + bias
	ReLULayer               // max(0, x·input + bias)
	ForwardLayer            // an LSTM that reads left to right
	BackwardLayer           // an LSTM that reads right to left
	JoinLayer               // its inputs side by side
)

// The indexes of a layer's weights in [Layer.Weights]. Only an LSTM has a recurrent weight, and a join has no weights.
const (
	BiasWeight = iota
	InputWeight
	RecurrentWeight
)

// Weight is a matrix to be learned. Matrix products read packed copies of it, so call [Weight.Pack] after changing it.
type Weight struct {
	Name string
	kernel.Matrix
	packed, transposed kernel.Packed
}

// Layer is one step of a network's wiring.
type Layer struct {
	Kind    LayerKind
	Inputs  []int // earlier layers
	Width   int
	Weights []*Weight
}

// Network is a list of layers in the order they are computed: first the input, last the output.
type Network struct {
	Name   string
	Layers []Layer
	idle   sync.Pool // of *Inference
}

// NewNetwork starts a network that has only its input.
func NewNetwork(name string, inputWidth int) *Network {
	return &Network{Name: name, Layers: []Layer{{Kind: InputLayer, Width: inputWidth}}}
}

// Add appends a layer whose input is the layer numbered from, and returns the new layer's number. Its weights have no
// values yet.
func (n *Network) Add(name string, kind LayerKind, from, width int) int {
	shaped := func(part string, rows, cols int) *Weight {
		return &Weight{Name: n.Name + "." + name + "." + part, Matrix: kernel.Matrix{Rows: rows, Cols: cols}}
	}
	in := n.Layers[from].Width
	weights := []*Weight{shaped("bias", 1, width), shaped("input", in, width)}
	if kind == ForwardLayer || kind == BackwardLayer {
		weights = []*Weight{shaped("bias", 1, 4*width), shaped("input", in, 4*width), shaped("recurrent", width, 4*width)}
	}
	n.Layers = append(n.Layers, Layer{kind, []int{from}, width, weights})
	return len(n.Layers) - 1
}

// Join appends a layer that sets earlier ones side by side, and returns its number.
func (n *Network) Join(inputs ...int) int {
	joined := Layer{Kind: JoinLayer, Inputs: inputs}
	for _, from := range inputs {
		joined.Width += n.Layers[from].Width
	}
	n.Layers = append(n.Layers, joined)
	return len(n.Layers) - 1
}

// Output returns the last layer.
func (n *Network) Output() Layer { return n.Layers[len(n.Layers)-1] }

// Weights returns every weight, layer by layer.
func (n *Network) Weights() []*Weight {
	var all []*Weight
	for _, l := range n.Layers {
		all = append(all, l.Weights...)
	}
	return all
}

// Randomise gives the weights their starting values.
func (n *Network) Randomise(rng *rand.Rand) {
	for _, l := range n.Layers {
		for part, w := range l.Weights {
			w.Matrix = kernel.NewMatrix(w.Rows, w.Cols)
			if part == BiasWeight {
				continue
			}
			scale := 1 / math.Sqrt(float64(w.Rows))
			if l.Kind == LinearLayer {
				scale /= 10 // so that an output starts at its bias
			}
			for i := range w.Data {
				w.Data[i] = float32(rng.NormFloat64() * scale)
			}
			w.Pack()
		}
		if len(l.Weights) > RecurrentWeight {
			forget := l.Weights[BiasWeight].Data[l.Width : 2*l.Width]
			for i := range forget {
				forget[i] = 1 // start by remembering (Gers, Schmidhuber and Cummins, 2000)
			}
		}
	}
}

// Tensors returns the weights as a checkpoint holds them.
func (n *Network) Tensors() (tensors []checkpoints.Tensor) {
	for _, w := range n.Weights() {
		tensors = append(tensors, AsTensor(w.Name, w.Matrix))
	}
	return tensors
}

// load takes the weights' values from a checkpoint's tensors, without copying them.
func (n *Network) load(tensors []checkpoints.Tensor) error {
	for _, w := range n.Weights() {
		data, err := FindTensor(tensors, w.Name, w.Rows, w.Cols)
		if err != nil {
			return err
		}
		w.Data = data
		w.packed.Pack(w.Matrix)
	}
	return nil
}

// Pack refreshes the copies that the forward and backward products read.
func (w *Weight) Pack() {
	if w.Rows > 1 {
		w.packed.Pack(w.Matrix)
		w.transposed.PackTransposed(w.Matrix)
	}
}

// AsTensor returns a matrix as a checkpoint's tensor. The tensor shares the matrix's storage.
func AsTensor(name string, m kernel.Matrix) checkpoints.Tensor {
	return checkpoints.Tensor{Name: name, Shape: []int{m.Rows, m.Cols}, Data: m.Data}
}

// FindTensor returns the data of the named tensor, which must have the given shape.
func FindTensor(tensors []checkpoints.Tensor, name string, rows, cols int) ([]float32, error) {
	i := slices.IndexFunc(tensors, func(t checkpoints.Tensor) bool { return t.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("the checkpoint has no tensor %q", name)
	}
	if want := []int{rows, cols}; !slices.Equal(tensors[i].Shape, want) || len(tensors[i].Data) != rows*cols {
		return nil, fmt.Errorf("the checkpoint's tensor %q has shape %v, not %v", name, tensors[i].Shape, want)
	}
	return tensors[i].Data, nil
}
