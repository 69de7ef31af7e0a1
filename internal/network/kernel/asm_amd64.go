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
	return simd
}

//go:noescape
func tileAVX512(t *tile)
