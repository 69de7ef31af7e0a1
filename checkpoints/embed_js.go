package checkpoints

import (
	_ "embed" // for the networks
	"io/fs"
	"testing/fstest"

	"github.com/hangman/hangman/internal/plumbing/staticsite"
)

// A browser downloads all that is embedded, and never plays the benchmark.
//
//go:embed shipped/builtin.safetensors
var embedded string

func shippedFiles() fs.FS {
	return fstest.MapFS{builtinPath: {Data: []byte(staticsite.File(staticsite.Networks, embedded))}}
}
