package format

import (
	"strings"

	"golang.org/x/text/transform"

	"github.com/hangman/hangman/internal/message"
)

// decoderOf knows only UTF-8 here. The tables of the others would be a fifth of the static site's solver, and a
// browser has its own.
func decoderOf(name string) (transform.Transformer, error) {
	if !strings.EqualFold(name, "utf-8") {
		return nil, message.Error("unknown_encoding",
			`WebAssembly cannot read the encoding "{encoding}": decode the file with TextDecoder first`, message.Short(name))
	}
	return transform.Nop, nil
}
