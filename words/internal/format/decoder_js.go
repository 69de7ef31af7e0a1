package format

import (
	"fmt"
	"strings"

	"golang.org/x/text/transform"
)

// decoderOf knows only UTF-8 here. The tables of the others would be a fifth of the static site's solver, and a
// browser has its own.
func decoderOf(name string) (transform.Transformer, error) {
	if !strings.EqualFold(name, "utf-8") {
		return nil, fmt.Errorf("WebAssembly cannot read the encoding %.40q: decode the file with TextDecoder first", name)
	}
	return transform.Nop, nil
}
