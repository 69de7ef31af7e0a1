package lstm

import (
	"math"

	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
)

const (
	adamMeanDecay   = 0.9
	adamSquareDecay = 0.99
	adamEpsilon     = 1e-8

	muonMomentum = 0.95
	// muonSize is the root mean square of a Muon update before it is multiplied by the learning rate. It is about that
	// of an Adam update, so that one learning rate serves both.
	muonSize = 0.2

	negligible = 1e-12
	flushEvery = 1024 // updates; weights decay far more slowly than momentum does
)

// optimiser updates one weight. Matrices between hidden layers use Muon (Jordan and others, 2024),
// which replaces the momentum by the nearest orthogonal matrix; the rest use AdamW. Gorgonia's own
// solvers cannot save their state.
type optimiser struct {
	weight *neural.Weight
	mean   kernel.Matrix // running mean of the gradient
	square kernel.Matrix // running mean of its square; empty under Muon

	x, next, gram, polynomial kernel.Matrix // Muon's scratch
	packed                    kernel.Packed
}

func newOptimisers(net *neural.Network) []*optimiser {
	var all []*optimiser
	for _, l := range net.Layers {
		for part, w := range l.Weights {
			o := &optimiser{weight: w, mean: kernel.NewMatrix(w.Rows, w.Cols)}
			if part == neural.BiasWeight || l.Kind == neural.LinearLayer || l.Inputs[0] == 0 {
				o.square = kernel.NewMatrix(w.Rows, w.Cols)
			}
			all = append(all, o)
		}
	}
	return all
}

// step updates the weight. update is the number of this update, counted from 1. The gradient may be overwritten.
func (o *optimiser) step(gradient kernel.Matrix, update int, rate, decay float64) {
	if w := o.weight; w.Rows > 1 {
		kernel.AddScaled(w.Data, float32(-rate*decay), w.Data)
	}
	if o.square.Data != nil {
		o.adam(gradient.Data, update, rate)
	} else {
		o.muon(gradient, rate)
	}
	if update%flushEvery == 0 {
		flush(o.weight.Data)
	}
	o.weight.Pack()
}

// flush zeroes negligible values. The values of a unit that never fires would otherwise decay into subnormal numbers,
// on which Intel's processors are so slow that a few of them halve the speed of training.
func flush(values []float32) {
	for i, v := range values {
		if math.Float32bits(v)<<1 < math.Float32bits(negligible)<<1 { // the shift drops the sign
			values[i] = 0
		}
	}
}

func (o *optimiser) adam(gradient []float32, update int, rate float64) {
	t := float64(update)
	size := float32(rate * math.Sqrt(1-math.Pow(adamSquareDecay, t)) / (1 - math.Pow(adamMeanDecay, t)))
	w, mean, square := o.weight.Data[:len(gradient)], o.mean.Data[:len(gradient)], o.square.Data[:len(gradient)]
	for i, g := range gradient {
		g += 1e-15 // keeps the means of an unused input from sinking into slow subnormal numbers
		mean[i] += (1 - adamMeanDecay) * (g - mean[i])
		square[i] += (1 - adamSquareDecay) * (g*g - square[i])
		w[i] -= size * mean[i] / (float32(math.Sqrt(float64(square[i]))) + adamEpsilon)
	}
}

func (o *optimiser) muon(gradient kernel.Matrix, rate float64) {
	kernel.AddScaled(o.mean.Data, muonMomentum-1, o.mean.Data)
	kernel.AddScaled(o.mean.Data, 1, gradient.Data)
	flush(o.mean.Data)
	kernel.AddScaled(gradient.Data, muonMomentum, o.mean.Data) // Nesterov's look ahead
	size := muonSize * math.Sqrt(float64(max(gradient.Rows, gradient.Cols)))
	kernel.AddScaled(o.weight.Data, float32(-rate*size), o.orthogonalise(gradient).Data)
}

// orthogonalise pushes every singular value of m towards 1 by Newton-Schulz steps:
// X ← (a + b·XXᵀ + c·(XXᵀ)²)·X, or the mirror image if X is tall.
func (o *optimiser) orthogonalise(m kernel.Matrix) kernel.Matrix {
	const steps, a, b, c = 5, 3.4445, -4.7750, 2.0315
	var norm float64
	for _, v := range m.Data {
		norm += float64(v) * float64(v)
	}
	o.x.Reset(m.Rows, m.Cols)
	kernel.AddScaled(o.x.Data, float32(1/(math.Sqrt(norm)+1e-12)), m.Data)

	wide, side := m.Rows <= m.Cols, min(m.Rows, m.Cols)
	for range steps {
		o.gram.Reset(side, side)
		if wide {
			o.packed.PackTransposed(o.x)
			kernel.MulAdd(o.gram, o.x, &o.packed)
		} else {
			o.packed.Pack(o.x)
			kernel.MulAddTransposed(o.gram, o.x, &o.packed)
		}

		o.polynomial.Reset(side, side)
		o.packed.Pack(o.gram)
		kernel.MulAdd(o.polynomial, o.gram, &o.packed)
		kernel.AddScaled(o.polynomial.Data, c-1, o.polynomial.Data)
		kernel.AddScaled(o.polynomial.Data, b, o.gram.Data)
		for i := range side {
			o.polynomial.Row(i)[i] += a
		}

		o.next.Reset(m.Rows, m.Cols)
		if wide {
			o.packed.Pack(o.x)
			kernel.MulAdd(o.next, o.polynomial, &o.packed)
		} else {
			o.packed.Pack(o.polynomial)
			kernel.MulAdd(o.next, o.x, &o.packed)
		}
		o.x, o.next = o.next, o.x
	}
	return o.x
}
