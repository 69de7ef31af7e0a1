// Package kernel holds the float32 arithmetic under the networks.
//
// Each routine has a pure-Go twin and a SIMD version: NEON on arm64, and on amd64 AVX2/FMA, chosen at
// run time. Matrix products also use AVX-512 where there is one. The build tag purego leaves the
// assembly out, as a build for WebAssembly does.
//
// Every output element is summed in the same order whatever the matrix's height and whichever
// assembly runs. So a row's result does not depend on the batch it is in, and NEON, AVX2 and AVX-512
// agree to the bit. The pure-Go twins round differently.
package kernel

// Lanes is what every matrix width and vector length here must be a multiple of.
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
