//go:build !amd64 || purego

package kernel

func detect() instructions { return pureGo }

// At the pureGo level nothing calls these; they let the dispatching code compile everywhere.

const noAssembly = "kernel: built without assembly"

func tileAVX2(_, _, _ *float32, _, _, _, _, _, _ int)   { panic(noAssembly) }
func tileAVX512(_, _, _ *float32, _, _, _, _, _, _ int) { panic(noAssembly) }
func addScaledAVX2(_, _ *float32, _ int, _ float32)     { panic(noAssembly) }
func expAVX2(_ *float32, _ int)                         { panic(noAssembly) }
func rectifyAVX2(_, _ *float32, _ int)                  { panic(noAssembly) }
func cellForwardAVX2(_, _, _, _ *float32, _ int)        { panic(noAssembly) }
func cellBackwardAVX2(_, _, _, _, _ *float32, _ int)    { panic(noAssembly) }
