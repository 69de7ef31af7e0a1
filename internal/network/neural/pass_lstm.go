package neural

import "github.com/hangman/hangman/internal/network/kernel"

// lstmPass is a whole LSTM layer (Hochreiter and Schmidhuber, 1997) over a batch of R rows and H units.
type lstmPass struct {
	affine
	order *order

	gates    kernel.Matrix // [R,4H] activations; after backward, the gradients of their sums
	cells    kernel.Matrix // [R,H]
	previous kernel.Matrix // [R,H] the hidden state that each row started from
	dCells   kernel.Matrix // [R,H]
	dStep    kernel.Matrix // gradient of one step's part of previous
	zeros    []float32     // [H] the state before a word's first letter
}

// stateBefore returns the row of state that row r continues.
func (p *lstmPass) stateBefore(state kernel.Matrix, r int) []float32 {
	if before := p.order.before[r]; before != noRow {
		return state.Row(int(before))
	}
	return p.zeros
}

func (p *lstmPass) Forward(in []kernel.Matrix, hidden kernel.Matrix) {
	p.gates.Resize(hidden.Rows, 4*hidden.Cols)
	p.cells.Resize(hidden.Rows, hidden.Cols)
	p.previous.Resize(hidden.Rows, hidden.Cols)
	if p.zeros == nil {
		p.zeros = make([]float32, hidden.Cols)
	}
	p.sum(in[0], p.gates)
	for t, step := range p.order.steps {
		for r := step.from; r < step.from+step.rows; r++ {
			copy(p.previous.Row(r), p.stateBefore(hidden, r))
		}
		if t > 0 {
			kernel.MulAdd(p.gates.Slice(step.from, step.rows), p.previous.Slice(step.from, step.rows), &p.weights[RecurrentWeight].packed)
		}
		for r := step.from; r < step.from+step.rows; r++ {
			kernel.CellForward(p.gates.Row(r), p.stateBefore(p.cells, r), p.cells.Row(r), hidden.Row(r))
		}
	}
}

func (p *lstmPass) Backward(in []kernel.Matrix, hidden, dHidden kernel.Matrix, dIn, dWeights []kernel.Matrix) {
	p.dCells.Reset(hidden.Rows, hidden.Cols)
	for t := len(p.order.steps) - 1; t >= 0; t-- {
		step := p.order.steps[t]
		for r := step.from; r < step.from+step.rows; r++ {
			kernel.CellBackward(p.gates.Row(r), p.stateBefore(p.cells, r), p.cells.Row(r), dHidden.Row(r), p.dCells.Row(r))
		}
		if t == 0 {
			break
		}
		p.dStep.Reset(step.rows, hidden.Cols)
		kernel.MulAdd(p.dStep, p.gates.Slice(step.from, step.rows), &p.weights[RecurrentWeight].transposed)
		for i, before := range p.order.before[step.from : step.from+step.rows] {
			if before != noRow {
				kernel.AddScaled(dHidden.Row(int(before)), 1, p.dStep.Row(i))
				kernel.AddScaled(p.dCells.Row(int(before)), 1, p.dCells.Row(step.from+i))
			}
		}
	}
	p.derive(in[0], p.gates, dIn[0], dWeights)
	clear(dWeights[RecurrentWeight].Data)
	kernel.MulAddTransposed(dWeights[RecurrentWeight], p.previous, &p.dSums)
}
