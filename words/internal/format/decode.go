package format

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hangman/hangman/internal/message"
)

// decode turns a file's bytes into text whose lines end in \n. A byte order mark overrules the named encoding.
func decode(data []byte, name string) (string, error) {
	decoder, err := decoderOf(cmp.Or(name, "utf-8"))
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(decoder), data)
	if err != nil {
		return "", err
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
	if strings.Contains(text, "\x00") {
		return "", message.Error("list_is_binary", "this is a binary file, not a word list: save the words as UTF-8 text")
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			return "", message.Error("list_not_utf8", "line {line} is not UTF-8: save the file as UTF-8, or name its encoding", number)
		}
	}
	return strings.TrimSuffix(text, "\x1a"), nil // the DOS end-of-file mark
}
