//go:build !js

package checkpoints

import "embed"

//go:embed shipped/*.safetensors
var embedded embed.FS
