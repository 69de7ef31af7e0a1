package service

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// letters is a field that holds a set of letters: a string, or an array with one in each item.
type letters json.RawMessage

func (l *letters) UnmarshalJSON(data []byte) error { return (*json.RawMessage)(l).UnmarshalJSON(data) }

// read returns the letters as one string.
func (l letters) read(field string) (string, error) {
	var text string
	if l == nil || json.Unmarshal(l, &text) == nil {
		return text, nil
	}
	var items []string
	if json.Unmarshal(l, &items) != nil {
		return "", badField(field, "must be a string, or an array of letters")
	}
	for _, item := range items {
		if utf8.RuneCountInString(norm.NFC.String(strings.TrimSpace(item))) > 1 {
			return "", badField(field, `holds %.40q, which is not one letter; a wrong word belongs in "wrong_words"`, item)
		}
	}
	return strings.Join(items, " "), nil
}
