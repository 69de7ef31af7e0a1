//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

func detect() instructions {
	switch {
	case !cpu.X86.HasAVX2 || !cpu.X86.HasFMA:
		return pureGo
	case cpu.X86.HasAVX512F:
		return avx512
	}
	return avx2
}

//go:noescape
func tileAVX2(a, b, c *float32, rows, depth, aRow, aStep, bPanel, cRow int)

//go:noescape
func tileAVX512(a, b, c *float32, rows, depth, aRow, aStep, bPanel, cRow int)

//go:noescape
func addScaledAVX2(dst, x *float32, n int, scale float32)

//go:noescape
func expAVX2(x *float32, n int)

//go:noescape
func rectifyAVX2(dst, x *float32, n int)

//go:noescape
func cellForwardAVX2(gates, before, cell, hidden *float32, n int)

//go:noescape
func cellBackwardAVX2(gates, before, cell, dHidden, dCell *float32, n int)
