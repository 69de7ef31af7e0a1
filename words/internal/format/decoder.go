//go:build !js

package format

import (
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hangman/hangman/internal/message"
)

func decoderOf(name string) (transform.Transformer, error) {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, message.Error("unknown_encoding", `the encoding "{encoding}" is not known`, message.Short(name))
	}
	if encoding == unicode.UTF8 {
		return transform.Nop, nil // its own decoder would replace the bytes that are wrong
	}
	return encoding.NewDecoder(), nil
}
