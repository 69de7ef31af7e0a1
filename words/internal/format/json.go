package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// readJSON reads one JSON value, or one on each line, or a list that only code would write so.
func readJSON(d *document) ([]Entry, error) {
	// A quick count spares parsing millions of items only to refuse them.
	commas, collections := strings.Count(d.body, ","), strings.Count(d.body, "{")+strings.Count(d.body, "[")
	if collections > MaxEntries || commas > MaxEntries && collections <= 2 {
		return nil, TooMany("JSON items")
	}
	if commas > maxValues {
		return nil, overLimit(maxValues, "JSON values")
	}
	values, err := parseJSON(d.body)
	if err != nil {
		l := literal{rest: d.body}
		if values = l.values(); values == nil {
			return nil, fmt.Errorf("line %d is not valid JSON: %w", d.lineOf(len(d.text)-len(d.body)+err.offset), err.cause)
		}
	}
	if len(values) == 1 {
		return d.readTree(values[0])
	}
	return d.readTree(node{shape: array, children: values})
}

// lineOf returns the number of the line that holds a byte of the text.
func (d *document) lineOf(offset int) int {
	return 1 + strings.Count(d.text[:min(offset, len(d.text))], "\n")
}

type jsonFault struct {
	offset int
	cause  error
}

func parseJSON(text string) (values []node, fault *jsonFault) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	for trim(opening(text[decoder.InputOffset():])) != "" || decoder.More() {
		value, err := jsonValue(decoder, 0)
		if errors.Is(err, io.EOF) {
			err = errors.New("unexpected end of the file")
		}
		if err != nil {
			return nil, &jsonFault{int(decoder.InputOffset()), err}
		}
		values = append(values, value)
	}
	return values, nil
}

func jsonValue(decoder *json.Decoder, depth int) (n node, err error) {
	token, err := decoder.Token()
	switch token := token.(type) {
	case string:
		n.text = token
	case json.Number:
		n.text = token.String()
	case bool: // it is no word, and is skipped as a number is
		n.text = strconv.Itoa(count(token))
	case json.Delim:
		n.shape = map[json.Delim]shape{'[': array, '{': object}[token]
	}
	if !isCollection(n) {
		return n, err
	}
	if depth > maxDepth {
		return n, errTooDeep
	}
	for decoder.More() {
		var key node
		if n.shape == object {
			if key, err = jsonValue(decoder, depth); err != nil {
				return n, err
			}
		}
		child, err := jsonValue(decoder, depth+1)
		if err != nil {
			return n, err
		}
		child.key = key.text
		n.children = append(n.children, child)
	}
	_, err = decoder.Token()
	return n, err
}
