//go:build !purego

package kernel

// detect always returns simd, because Go requires NEON on arm64.
func detect() instructions { return simd }

// tileAVX512 is never called here; it lets the dispatching code compile.
func tileAVX512(*tile) { panic("kernel: no AVX-512 on arm64") }
