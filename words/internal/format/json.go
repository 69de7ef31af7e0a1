package format

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// readJSON reads one JSON value, or one on each line, or a list literal as code writes it. The parser of literals
// reads all of these, so encoding/json is used only to say what is wrong with a file.
func readJSON(d *document) ([]Entry, error) {
	// A quick count spares parsing millions of items only to refuse them.
	commas, collections := strings.Count(d.body, ","), strings.Count(d.body, "{")+strings.Count(d.body, "[")
	if collections > MaxEntries || commas > MaxEntries && collections <= 2 {
		return nil, TooMany("JSON items")
	}
	if commas > maxValues {
		return nil, overLimit(maxValues, "JSON values")
	}
	l := literal{rest: d.body}
	values := l.values()
	if l.tooDeep {
		return nil, errTooDeep
	}
	if values == nil {
		return nil, d.jsonFault()
	}
	if len(values) == 1 {
		return d.readTree(values[0])
	}
	return d.readTree(node{shape: array, children: values})
}

// jsonFault says where a file stops being JSON.
func (d *document) jsonFault() error {
	decoder, err := json.NewDecoder(strings.NewReader(d.body)), error(nil)
	for err == nil {
		err = decoder.Decode(new(json.RawMessage))
	}
	syntax, isLocated := errors.AsType[*json.SyntaxError](err)
	if !isLocated {
		return message.Error("list_bad_syntax", "this is not valid JSON: unexpected end of the file")
	}
	before := d.text[:len(d.text)-len(d.body)+int(syntax.Offset)]
	return message.Error("list_bad_syntax", "line {line} is not valid JSON: {fault}", 1+strings.Count(before, "\n"), err)
}
