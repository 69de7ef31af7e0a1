package lstm

import "github.com/hangman/hangman/internal/kernel"

// inference runs a network forward without a graph. It reuses its buffers, so it serves one goroutine
// at a time; the network's weights are only read.
type inference struct {
	net    *network
	batch  layout
	passes []pass
	values []kernel.Matrix // of each layer
	in     []kernel.Matrix
}

func newInference(net *network) *inference {
	f := &inference{net: net, passes: make([]pass, len(net.layers)), values: make([]kernel.Matrix, len(net.layers))}
	for i := 1; i < len(net.layers); i++ {
		f.passes[i] = newPass(net.layers[i], &f.batch)
	}
	return f
}

// input returns a matrix of zeros with a row for each row of the batch, to be filled before run.
func (f *inference) input() kernel.Matrix {
	f.values[0].Resize(f.batch.rows(), f.net.layers[0].width)
	clear(f.values[0].Data)
	return f.values[0]
}

// run returns the output, which is valid until the next run.
func (f *inference) run() kernel.Matrix {
	for i := 1; i < len(f.values); i++ {
		f.in = f.in[:0]
		for _, from := range f.net.layers[i].inputs {
			f.in = append(f.in, f.values[from])
		}
		f.values[i].Resize(f.batch.rows(), f.net.layers[i].width)
		f.passes[i].forward(f.in, f.values[i])
	}
	return f.values[len(f.values)-1]
}
