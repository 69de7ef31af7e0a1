package checkpoints

import "embed"

// A browser must download all that is embedded, so this build leaves out the checkpoint that only the benchmark uses.
//
//go:embed shipped/builtin.safetensors
var embedded embed.FS
