package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf16"
)

// writeJSON writes each value as one line, all in one write, so that a run that is killed leaves no half of them.
// It also escapes the control characters that JSON allows, such as U+009B, because a terminal may show the lines.
func writeJSON[T any](w io.Writer, values ...T) error {
	var lines bytes.Buffer
	for _, value := range values {
		encoded, err := json.Marshal(value)
		if err != nil {
			return err
		}
		lines.Grow(len(encoded) + 1)
		for _, r := range string(encoded) {
			if unicode.IsGraphic(r) {
				lines.WriteRune(r)
				continue
			}
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&lines, `\u%04x`, unit)
			}
		}
		lines.WriteByte('\n')
	}
	_, err := lines.WriteTo(w)
	return err
}
