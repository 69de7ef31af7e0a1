package format

import (
	"strings"

	"golang.org/x/text/transform"

	"github.com/hangman/hangman/internal/message"
)

// decoderOf knows only UTF-8 in the WebAssembly build. The tables of the other encodings would be a fifth of the
// static site's solver, and a browser has its own decoders.
func decoderOf(name string) (transform.Transformer, error) {
	if !strings.EqualFold(name, "utf-8") {
		return nil, message.Error("unknown_encoding",
			`WebAssembly cannot read the encoding "{encoding}": decode the file with TextDecoder first`, message.Short(name))
	}
	return transform.Nop, nil
}
