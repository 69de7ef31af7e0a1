package kernel

import "math"

// expLimit clamps exponents, which keeps results and their products clear of slow subnormal numbers.
const expLimit = 40

// fitsSIMD reports whether the assembly can take a vector of length n.
func fitsSIMD(n int) bool { return level >= simd && n > 0 && n%Lanes == 0 }

// AddScaled does dst += scale·x.
func AddScaled(dst []float32, scale float32, x []float32) {
	x = x[:len(dst)]
	if fitsSIMD(len(dst)) {
		addScaledSIMD(&dst[0], &x[0], len(dst), scale)
		return
	}
	for i := range dst {
		dst[i] += scale * x[i]
	}
}

// Exp replaces each x by eˣ, with x clamped to ±40.
func Exp(x []float32) {
	if fitsSIMD(len(x)) {
		expSIMD(&x[0], len(x))
		return
	}
	for i, v := range x {
		x[i] = exp(v)
	}
}

// Softmax turns logits into probabilities, in place.
func Softmax(x []float32) {
	top := x[0]
	for _, v := range x {
		if v > top {
			top = v
		}
	}
	for i := range x {
		x[i] -= top
	}
	Exp(x)
	var sum float32
	for _, v := range x {
		sum += v
	}
	scale := 1 / sum
	for i := range x {
		x[i] *= scale
	}
}

// Rectify zeroes each element of dst where x is not positive. With dst = x it is a ReLU.
func Rectify(dst, x []float32) {
	x = x[:len(dst)]
	if fitsSIMD(len(dst)) {
		rectifySIMD(&dst[0], &x[0], len(dst))
		return
	}
	for i, v := range x {
		if v <= 0 {
			dst[i] = 0
		}
	}
}

// exp is the pure-Go eˣ. Builds with assembly use it too, for lengths that the assembly cannot take, so a change to its
// rounding changes the result of seeded training.
func exp(x float32) float32 { return float32(math.Exp(float64(min(max(x, -expLimit), expLimit)))) }
