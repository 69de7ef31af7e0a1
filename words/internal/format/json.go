package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// readJSON reads one JSON array or object. See [collector] for what it may hold.
func readJSON(d *document) ([]Entry, error) {
	text := trim(d.body)
	if !startsWithBracket(text) {
		return nil, errNoFit
	}
	data := []byte(text)
	if !json.Valid(data) {
		return nil, errNoFit
	}
	return collect(data, "JSON", d.notes)
}

func startsWithBracket(text string) bool { return text != "" && isOneOf(text[0], "[{") }

// readJSONLines reads one item from each line. Bare strings count only if some have escapes, which is
// all that tells them from a column of quoted cells.
func readJSONLines(d *document) ([]Entry, error) {
	first := strings.TrimSuffix(d.firstLine(), ",")
	bareStrings := strings.HasPrefix(first, `"`) && strings.Contains(d.text, `\`)
	if !startsWithBracket(first) && !bareStrings || !json.Valid([]byte(first)) {
		return nil, errNoFit
	}
	c := collector{syntax: "JSON", notes: d.notes}
	number := d.skipped
	for line := range strings.Lines(d.body) {
		number++
		if number > MaxEntries {
			return nil, TooMany("lines")
		}
		item := json.RawMessage(strings.TrimSuffix(trim(line), ","))
		switch {
		case len(item) == 0:
		case json.Valid(item):
			if err := c.addItem(item, 0); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
		case bareStrings:
			return nil, errNoFit
		default:
			return nil, fmt.Errorf("line %d is not valid JSON: the file must be one JSON value, or one on each line", number)
		}
	}
	return c.finish()
}

// readBrokenJSON says what is wrong with a text that starts as JSON does, unlike a title such as
// "[Animals]", and that no other format could read.
func readBrokenJSON(d *document) ([]Entry, error) {
	text := trim(d.body)
	if !startsWithBracket(text) {
		return nil, errNoFit
	}
	if rest := trim(text[1:]); rest != "" && !isOneOf(rest[0], `"'[]{}/`) {
		return nil, errNoFit
	}
	data := []byte(text)
	err := json.Unmarshal(data, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d is not valid JSON: %w", d.skipped+lineAt(data, max(0, int(syntax.Offset)-1)), err)
	}
	return nil, err
}

// members calls visit with each element of an array, whose key is "", or each member of an object.
func members(collection json.RawMessage, visit func(key string, value json.RawMessage) error) error {
	decoder := json.NewDecoder(bytes.NewReader(collection))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for n := 1; decoder.More(); n++ {
		if n > MaxEntries {
			return TooMany("items")
		}
		var key string
		if collection[0] == '{' {
			token, err := decoder.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		if err := visit(key, value); err != nil {
			return fmt.Errorf("item %d: %w", n, err)
		}
	}
	return nil
}

// jsonString decodes a string that is known to be valid JSON.
func jsonString(value json.RawMessage) (text string) {
	if bytes.IndexByte(value, '\\') < 0 {
		return string(value[1 : len(value)-1])
	}
	_ = json.Unmarshal(value, &text) // cannot fail
	return text
}

// appendJSONString appends text as a JSON string.
func appendJSONString(out []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // cannot fail
	return append(out, quoted...)
}
