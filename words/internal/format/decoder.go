//go:build !js

package format

import (
	"fmt"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func decoderOf(name string) (transform.Transformer, error) {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("the encoding %.40q is not known: give --encoding, such as %s", name, usualEncodings)
	}
	if encoding == unicode.UTF8 {
		return transform.Nop, nil // its own decoder would replace the bytes that are wrong
	}
	return encoding.NewDecoder(), nil
}
