//go:build !js

package checkpoints

import (
	"embed"
	"io/fs"
)

//go:embed shipped/*.safetensors
var embedded embed.FS

func shippedFiles() fs.FS { return embedded }
