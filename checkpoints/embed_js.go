package checkpoints

import "embed"

// A browser downloads all that is embedded, and never plays the benchmark.
//
//go:embed shipped/builtin.safetensors
var embedded embed.FS
