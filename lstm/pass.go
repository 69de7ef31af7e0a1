package lstm

import "github.com/hangman/hangman/internal/kernel"

// pass is one layer at work on a batch. It keeps between forward and backward whatever both need.
type pass interface {
	forward(in []kernel.Matrix, out kernel.Matrix)
	// backward sets the gradients of the weights, and of each input whose matrix in dIn has data.
	// It may overwrite dOut.
	backward(in []kernel.Matrix, out, dOut kernel.Matrix, dIn, dWeights []kernel.Matrix)
}

func newPass(l layer, batch *layout) pass {
	switch l.kind {
	case forwardLayer:
		return &lstmPass{affine: affine{weights: l.weights}, order: &batch.forward}
	case backwardLayer:
		return &lstmPass{affine: affine{weights: l.weights}, order: &batch.backward}
	case joinLayer:
		return joinPass{}
	}
	return &densePass{affine{weights: l.weights}, l.kind == reluLayer}
}

// affine is x·input + bias, the part that dense and LSTM layers share.
type affine struct {
	weights []*weight
	dSums   kernel.Packed
}

func (a *affine) sum(x, sums kernel.Matrix) {
	sums.Fill(a.weights[biasWeight].Data)
	kernel.MulAdd(sums, x, &a.weights[inputWeight].packed)
}

func (a *affine) derive(x, dSums, dx kernel.Matrix, dWeights []kernel.Matrix) {
	dSums.SumRows(dWeights[biasWeight].Data)
	a.dSums.Pack(dSums)
	clear(dWeights[inputWeight].Data)
	kernel.MulAddTransposed(dWeights[inputWeight], x, &a.dSums)
	if dx.Data != nil {
		clear(dx.Data)
		kernel.MulAdd(dx, dSums, &a.weights[inputWeight].transposed)
	}
}

type densePass struct {
	affine
	relu bool
}

func (p *densePass) forward(in []kernel.Matrix, out kernel.Matrix) {
	p.sum(in[0], out)
	if p.relu {
		kernel.Rectify(out.Data, out.Data)
	}
}

func (p *densePass) backward(in []kernel.Matrix, out, dOut kernel.Matrix, dIn, dWeights []kernel.Matrix) {
	if p.relu {
		kernel.Rectify(dOut.Data, out.Data)
	}
	p.derive(in[0], dOut, dIn[0], dWeights)
}

// joinPass stands in for Gorgonia's Concat, whose gradient is wrong at widths of 128 and 256.
type joinPass struct{}

func (joinPass) forward(in []kernel.Matrix, out kernel.Matrix) {
	for r := range out.Rows {
		row := out.Row(r)
		for _, part := range in {
			row = row[copy(row, part.Row(r)):]
		}
	}
}

func (joinPass) backward(_ []kernel.Matrix, _, dOut kernel.Matrix, dIn, _ []kernel.Matrix) {
	for r := range dOut.Rows {
		row := dOut.Row(r)
		for _, part := range dIn {
			row = row[copy(part.Row(r), row):]
		}
	}
}
