package kernel

import "math"

// The Taylor series of 2^f, as the assembly has it: termK is (ln 2)^K / K!.
const (
	term1 = math.Ln2
	term2 = term1 * math.Ln2 / 2
	term3 = term2 * math.Ln2 / 3
	term4 = term3 * math.Ln2 / 4
	term5 = term4 * math.Ln2 / 5
	term6 = term5 * math.Ln2 / 6
)

const (
	// Adding rounder to a float32 rounds it: the sum is too large to keep a fraction, and its low bits hold the whole
	// number.
	rounder = 3 << 22
	// A float32's exponent field starts at bit exponentShift, and holds exponentBias for 2^0.
	exponentShift, exponentBias = 23, 127
)

// sigmoid returns 1/(1 + e^-x). As in the assembly, e^-x = 2^n · 2^f with n whole and |f| ≤ ½, which
// costs far less than math.Exp. A NaN passes the clamp, so that a diverged network is noticed.
func sigmoid(x float32) float32 {
	if x > expLimit {
		x = expLimit
	} else if x < -expLimit {
		x = -expLimit
	}
	power := -x * math.Log2E
	rounded := float32(power + rounder)
	f := power - (rounded - rounder)
	twoToN := math.Float32frombits((math.Float32bits(rounded) + exponentBias) << exponentShift)
	twoToF := 1 + f*(term1+f*(term2+f*(term3+f*(term4+f*(term5+f*term6)))))
	return 1 / (1 + twoToN*twoToF)
}

func tanh(x float32) float32 { return 2*sigmoid(2*x) - 1 }
