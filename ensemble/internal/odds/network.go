package odds

import "math"

// Network is a logistic regression with one small hidden layer beside it.
type Network struct {
	Bias   float64  `json:"bias"`
	Direct Features `json:"direct"` // the weight of each input on the output
	Hidden []Unit   `json:"hidden"`
}

// Unit is a hidden unit.
type Unit struct {
	Bias   float64  `json:"bias"`
	Input  Features `json:"input"`
	Output float64  `json:"output"`
}

// Logit returns the log odds of winning. If activations is not nil, it receives each hidden unit's activation.
func (n *Network) Logit(x Features, activations []float64) float64 {
	sum := n.Bias + dot(n.Direct[:], x[:])
	for i := range n.Hidden {
		unit := &n.Hidden[i]
		input := unit.Bias + dot(unit.Input[:], x[:])
		activation := input / math.Sqrt(1+input*input)
		sum += unit.Output * activation
		if activations != nil {
			activations[i] = activation
		}
	}
	return sum
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}
