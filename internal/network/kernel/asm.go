//go:build (amd64 || arm64) && !purego

package kernel

// These are written in AVX2 for amd64, and in NEON for arm64. Each n is a positive multiple of Lanes.

//go:noescape
func tileSIMD(t *tile)

//go:noescape
func addScaledSIMD(dst, x *float32, n int, scale float32)

//go:noescape
func expSIMD(x *float32, n int)

//go:noescape
func rectifySIMD(dst, x *float32, n int)

//go:noescape
func cellForwardSIMD(gates, before, cell, hidden *float32, n int)

//go:noescape
func cellBackwardSIMD(gates, before, cell, dHidden, dCell *float32, n int)
