//go:build !(amd64 || arm64) || purego

package kernel

func detect() instructions { return pureGo }

// At the pureGo level nothing calls these; they let the dispatching code compile everywhere.

const noAssembly = "kernel: built without assembly"

func tileSIMD(*tile)                                 { panic(noAssembly) }
func tileAVX512(*tile)                               { panic(noAssembly) }
func addScaledSIMD(_, _ *float32, _ int, _ float32)  { panic(noAssembly) }
func expSIMD(_ *float32, _ int)                      { panic(noAssembly) }
func rectifySIMD(_, _ *float32, _ int)               { panic(noAssembly) }
func cellForwardSIMD(_, _, _, _ *float32, _ int)     { panic(noAssembly) }
func cellBackwardSIMD(_, _, _, _, _ *float32, _ int) { panic(noAssembly) }
