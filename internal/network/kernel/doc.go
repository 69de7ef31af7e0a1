// Package kernel does the networks' float32 arithmetic.
//
// Each routine has a pure-Go version and a SIMD version: NEON on arm64, and on amd64 AVX2/FMA, chosen at run time.
// Matrix products also use AVX-512 if the processor has it. The build tag purego leaves the assembly out, as a build
// for WebAssembly does.
//
// Every output element is summed in the same order whatever the matrix's height and whichever
// assembly runs. So a row's result does not depend on the batch it is in, and NEON, AVX2 and AVX-512
// agree to the bit. The pure-Go versions round differently.
package kernel

// Lanes is how many values the assembly takes at a time. The width of a [Packed] matrix must be a multiple of Lanes. A
// vector may have any length, but only multiples of Lanes run in assembly.
const Lanes = 16

// Pad rounds n up to a multiple of Lanes.
func Pad(n int) int { return (n + Lanes - 1) / Lanes * Lanes }

// instructions is a level of processor support.
type instructions int

const (
	pureGo instructions = iota
	simd                // AVX2 with FMA, or NEON
	avx512
)

var level = detect()
