package kernel

// CellForward advances one LSTM cell of H = len(hidden) units.
//
// gates [4H] holds the input, forget, candidate and output gates: their sums on entry and their activations on return.
// before [H] is the previous cell state. cell [H] and hidden [H] receive the new state.
func CellForward(gates, before, cell, hidden []float32) {
	n := len(hidden)
	gates, before, cell = gates[:4*n], before[:n], cell[:n]
	if fitsSIMD(n) {
		cellForwardSIMD(&gates[0], &before[0], &cell[0], &hidden[0], n)
		return
	}
	for j := range n {
		i, f, g, o := sigmoid(gates[j]), sigmoid(gates[n+j]), tanh(gates[2*n+j]), sigmoid(gates[3*n+j])
		gates[j], gates[n+j], gates[2*n+j], gates[3*n+j] = i, f, g, o
		cell[j] = f*before[j] + i*g
		hidden[j] = o * tanh(cell[j])
	}
}

// CellBackward is the derivative of CellForward.
//
// gates holds the activations on entry and the gradient of the sums on return. dCell holds the
// gradient of cell on entry and that of before on return.
func CellBackward(gates, before, cell, dHidden, dCell []float32) {
	n := len(dHidden)
	gates, before, cell, dCell = gates[:4*n], before[:n], cell[:n], dCell[:n]
	if fitsSIMD(n) {
		cellBackwardSIMD(&gates[0], &before[0], &cell[0], &dHidden[0], &dCell[0], n)
		return
	}
	for j := range n {
		i, f, g, o := gates[j], gates[n+j], gates[2*n+j], gates[3*n+j]
		t := tanh(cell[j])
		d := dCell[j] + dHidden[j]*o*(1-t*t)
		gates[j] = d * g * i * (1 - i)
		gates[n+j] = d * before[j] * f * (1 - f)
		gates[2*n+j] = d * i * (1 - g*g)
		gates[3*n+j] = dHidden[j] * t * o * (1 - o)
		dCell[j] = d * f
	}
}
