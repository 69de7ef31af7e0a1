package neural

import "github.com/hangman/hangman/internal/network/kernel"

// Pass computes one layer on a batch. It keeps the values from Forward that Backward needs.
type Pass interface {
	Forward(in []kernel.Matrix, out kernel.Matrix)
	// Backward sets the gradients of the weights, and of each input whose matrix in dIn has data.
	// It may overwrite dOut.
	Backward(in []kernel.Matrix, out, dOut kernel.Matrix, dIn, dWeights []kernel.Matrix)
}

// NewPass returns the pass of a layer. The pass reads batch on every call, so the layout may change between runs.
func NewPass(l Layer, batch *Layout) Pass {
	switch l.Kind {
	case ForwardLayer:
		return &lstmPass{affine: affine{weights: l.Weights}, order: &batch.forward}
	case BackwardLayer:
		return &lstmPass{affine: affine{weights: l.Weights}, order: &batch.backward}
	case JoinLayer:
		return joinPass{}
	}
	return &densePass{affine{weights: l.Weights}, l.Kind == ReLULayer}
}

// affine is x·input + bias, the part that dense and LSTM layers share.
type affine struct {
	weights []*Weight
	dSums   kernel.Packed
}

func (a *affine) sum(x, sums kernel.Matrix) {
	for r := range sums.Rows {
		copy(sums.Row(r), a.weights[BiasWeight].Data)
	}
	kernel.MulAdd(sums, x, &a.weights[InputWeight].packed)
}

func (a *affine) derive(x, dSums, dx kernel.Matrix, dWeights []kernel.Matrix) {
	clear(dWeights[BiasWeight].Data)
	for r := range dSums.Rows {
		kernel.AddScaled(dWeights[BiasWeight].Data, 1, dSums.Row(r))
	}
	a.dSums.Pack(dSums)
	clear(dWeights[InputWeight].Data)
	kernel.MulAddTransposed(dWeights[InputWeight], x, &a.dSums)
	if dx.Data != nil {
		clear(dx.Data)
		kernel.MulAdd(dx, dSums, &a.weights[InputWeight].transposed)
	}
}

type densePass struct {
	affine
	relu bool
}

func (p *densePass) Forward(in []kernel.Matrix, out kernel.Matrix) {
	p.sum(in[0], out)
	if p.relu {
		kernel.Rectify(out.Data, out.Data)
	}
}

func (p *densePass) Backward(in []kernel.Matrix, out, dOut kernel.Matrix, dIn, dWeights []kernel.Matrix) {
	if p.relu {
		kernel.Rectify(dOut.Data, out.Data)
	}
	p.derive(in[0], dOut, dIn[0], dWeights)
}

// joinPass stands in for Gorgonia's Concat, whose gradient is wrong at widths of 128 and 256.
type joinPass struct{}

func (joinPass) Forward(in []kernel.Matrix, out kernel.Matrix) {
	for r := range out.Rows {
		row := out.Row(r)
		for _, part := range in {
			row = row[copy(row, part.Row(r)):]
		}
	}
}

func (joinPass) Backward(_ []kernel.Matrix, _, dOut kernel.Matrix, dIn, _ []kernel.Matrix) {
	for r := range dOut.Rows {
		row := dOut.Row(r)
		for _, part := range dIn {
			row = row[copy(part.Row(r), row):]
		}
	}
}
