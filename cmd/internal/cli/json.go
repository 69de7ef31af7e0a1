package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// writeJSON writes each value as one line, all in one write, so that a run that is killed leaves no half of them.
// It also escapes the control characters that JSON allows, such as U+009B, because a terminal may show the lines.
func writeJSON[T any](w io.Writer, values ...T) error {
	var lines []byte
	for _, value := range values {
		encoded, err := json.Marshal(value)
		if err != nil {
			return err
		}
		lines = slices.Grow(lines, len(encoded)+1)
		for _, r := range string(encoded) {
			if r <= '~' || unicode.IsGraphic(r) { // JSON has escaped the controls of ASCII, but for the last
				lines = utf8.AppendRune(lines, r)
				continue
			}
			for _, unit := range utf16.AppendRune(nil, r) {
				lines = fmt.Appendf(lines, `\u%04x`, unit)
			}
		}
		lines = append(lines, '\n')
	}
	_, err := w.Write(lines)
	return err
}
