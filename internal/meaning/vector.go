package meaning

import (
	"math"
	"math/bits"
)

// Dimensions is how many numbers a word's vector has.
const Dimensions = 128

// Vector places a word among others, so that words of like meaning lie close together. Each of its numbers is −3, −1,
// 1 or 3. That is twice a coarse sign plus a fine one, and the vector holds a bit for each sign.
type Vector struct{ Coarse, Fine signs }

// signs has a bit for each dimension, which is set for +1 and clear for −1.
type signs [Dimensions / 64]uint64

// Quantise rounds at most [Dimensions] numbers to a vector. Those above their root mean square count as large, which
// loses least if they are spread normally.
func Quantise(numbers []float64) (v Vector) {
	squares := 0.0
	for _, x := range numbers {
		squares += x * x
	}
	for i, x := range numbers {
		isLarge := x*x > squares/float64(len(numbers))
		if x > 0 {
			v.Coarse[i/64] |= 1 << (i % 64)
		}
		if (x > 0) == isLarge {
			v.Fine[i/64] |= 1 << (i % 64)
		}
	}
	return v
}

// Sum adds vectors up. Its zero value holds none.
type Sum [Dimensions]float64

// Add adds a vector, after multiplying what is there by a factor.
func (s *Sum) Add(v *Vector, factor float64) {
	sign := func(bits *signs, i int) float64 { return float64(bits[i/64]>>(i%64)&1)*2 - 1 }
	for i := range s {
		s[i] = factor*s[i] + 2*sign(&v.Coarse, i) + sign(&v.Fine, i)
	}
}

// Direction returns the vector that points as the sum does.
func (s *Sum) Direction() Vector { return Quantise(s[:]) }

func (s *signs) dot(other *signs) int {
	return Dimensions - 2*(bits.OnesCount64(s[0]^other[0])+bits.OnesCount64(s[1]^other[1]))
}

func (v *Vector) dot(w *Vector) int {
	return 4*v.Coarse.dot(&w.Coarse) + 2*(v.Coarse.dot(&w.Fine)+v.Fine.dot(&w.Coarse)) + v.Fine.dot(&w.Fine)
}

func (v *Vector) length() float32 { return float32(math.Sqrt(float64(v.dot(v)))) }

// Cosine is 1 for vectors that point the same way, and near 0 for those of unrelated words.
func (v *Vector) Cosine(w *Vector) float32 { return float32(v.dot(w)) / (v.length() * w.length()) }

// cosines returns the cosine of one of the vectors with each of them.
func (x *Index) cosines(of int) []float32 {
	found := make([]float32, len(x.Vectors))
	for i := range x.Vectors {
		found[i] = float32(x.Vectors[of].dot(&x.Vectors[i])) / (x.lengths[of] * x.lengths[i])
	}
	return found
}
