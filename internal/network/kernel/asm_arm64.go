//go:build !purego

package kernel

// detect has nothing to ask: Go needs NEON of every arm64 processor.
func detect() instructions { return simd }

// tileAVX512 is never called here; it lets the dispatching code compile.
func tileAVX512(*tile) { panic("kernel: no AVX-512 on arm64") }
