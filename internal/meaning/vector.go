package meaning

import (
	"math"
	"math/bits"
)

// Dimensions is how many numbers a word's vector has.
const Dimensions = 128

// Vector is a word vector with two bits for each dimension. Words of similar meaning have vectors that lie close
// together. Each number is −3, −1, 1 or 3: twice its sign in Coarse, plus its sign in Fine.
type Vector struct{ Coarse, Fine signs }

// signs has a bit for each dimension, which is set for +1 and clear for −1.
type signs [Dimensions / 64]uint64

// Quantise rounds at most [Dimensions] numbers to a vector. A number whose size is above the root mean square becomes
// ±3, and any other ±1. That threshold loses least if the numbers are normally distributed.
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

// Sum is a running sum of vectors. Its zero value is the empty sum.
type Sum [Dimensions]float64

// Add multiplies the sum by a factor, and then adds a vector.
func (s *Sum) Add(v *Vector, factor float64) {
	sign := func(bits *signs, i int) float64 { return float64(bits[i/64]>>(i%64)&1)*2 - 1 }
	for i := range s {
		s[i] = factor*s[i] + 2*sign(&v.Coarse, i) + sign(&v.Fine, i)
	}
}

// Direction returns the sum's direction, rounded to a [Vector].
func (s *Sum) Direction() Vector { return Quantise(s[:]) }

func (s *signs) dot(other *signs) int {
	return Dimensions - 2*(bits.OnesCount64(s[0]^other[0])+bits.OnesCount64(s[1]^other[1]))
}

func (v *Vector) dot(w *Vector) int {
	return 4*v.Coarse.dot(&w.Coarse) + 2*(v.Coarse.dot(&w.Fine)+v.Fine.dot(&w.Coarse)) + v.Fine.dot(&w.Fine)
}

func (v *Vector) length() float32 { return float32(math.Sqrt(float64(v.dot(v)))) }

// Cosine returns the cosine between two vectors: 1 if they point the same way, and near 0 for unrelated words.
func (v *Vector) Cosine(w *Vector) float32 { return float32(v.dot(w)) / (v.length() * w.length()) }

// cosines returns the cosine between the vector at the given index and every vector.
func (x *Index) cosines(of int) []float32 {
	found := make([]float32, len(x.Vectors))
	for i := range x.Vectors {
		found[i] = float32(x.Vectors[of].dot(&x.Vectors[i])) / (x.lengths[of] * x.lengths[i])
	}
	return found
}
