package format

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const usualEncodings = "windows-1252 for Western Europe, windows-1250 for Central Europe, windows-1251 for Cyrillic, or macintosh"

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
		return "", errors.New("this is a binary file, not a word list: save the words as UTF-8 text, or give --encoding utf-16le if it is that")
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) {
			return "", fmt.Errorf("line %d is not UTF-8: save the file so, or add --encoding with the one that it has, such as %s", number, usualEncodings)
		}
	}
	return strings.TrimSuffix(text, "\x1a"), nil // the DOS end-of-file mark
}
