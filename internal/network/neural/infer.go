package neural

import "github.com/hangman/hangman/internal/network/kernel"

// Inference runs a network forward without a graph. It reuses its buffers, so it serves one goroutine
// at a time; the network's weights are only read.
type Inference struct {
	net    *Network
	Batch  Layout
	passes []Pass
	values []kernel.Matrix // of each layer
	in     []kernel.Matrix
}

// NewInference returns an inference with an empty batch.
func NewInference(net *Network) *Inference {
	f := &Inference{net: net, passes: make([]Pass, len(net.Layers)), values: make([]kernel.Matrix, len(net.Layers))}
	for i := 1; i < len(net.Layers); i++ {
		f.passes[i] = NewPass(net.Layers[i], &f.Batch)
	}
	return f
}

// borrow returns an Inference for one goroutine. The caller must put it back in n.idle.
func (n *Network) borrow() *Inference {
	if f, found := n.idle.Get().(*Inference); found {
		return f
	}
	return NewInference(n)
}

// Input returns a matrix of zeros with a row for each row of the batch, to be filled before Run.
func (f *Inference) Input() kernel.Matrix {
	f.values[0].Reset(f.Batch.Rows(), f.net.Layers[0].Width)
	return f.values[0]
}

// Run returns the output, which is valid until the next run.
func (f *Inference) Run() kernel.Matrix {
	for i := 1; i < len(f.values); i++ {
		f.in = f.in[:0]
		for _, from := range f.net.Layers[i].Inputs {
			f.in = append(f.in, f.values[from])
		}
		f.values[i].Resize(f.Batch.Rows(), f.net.Layers[i].Width)
		f.passes[i].Forward(f.in, f.values[i])
	}
	return f.values[len(f.values)-1]
}
