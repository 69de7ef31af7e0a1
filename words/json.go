package words

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// looksLikeJSON tells JSON, even if broken, from a title such as "[Animals]".
func looksLikeJSON(text string) bool {
	text = trim(text)
	if !strings.HasPrefix(text, "[") && !strings.HasPrefix(text, "{") {
		return false
	}
	rest := trim(text[1:])
	return rest == "" || strings.ContainsAny(rest[:1], `"'[]{}/`) || json.Valid([]byte(text))
}

// jsonList collects entries. Values are decoded one at a time, so that memory follows the number of
// words, whatever else the file holds.
type jsonList struct {
	entries []entry
	counted int
}

// parseJSON reads an array of items, an object of words and their counts, an object that wraps either,
// or one item on each line. An item is "word", ["word", 5] or {"word": "…", "count": 5}.
func parseJSON(text string) ([]entry, error) {
	// A quick count spares decoding millions of items only to refuse them.
	items := max(strings.Count(text, "{"), strings.Count(text, "["))
	if items <= 1 {
		items = strings.Count(text, ",")
	}
	if items > MaxEntries {
		return nil, errTooMany("JSON items")
	}

	list := jsonList{entries: make([]entry, 0, items+1)}
	var err error
	firstLine, _, _ := strings.Cut(trim(text), "\n")
	if data := []byte(text); json.Valid(data) {
		err = list.addCollection(bytes.TrimSpace(data), true)
	} else if json.Valid([]byte(firstLine)) {
		err = list.addLines(text)
	} else {
		err = syntaxError(data)
	}
	switch {
	case err != nil:
		return nil, err
	case list.counted != 0 && list.counted != len(list.entries):
		return nil, fmt.Errorf("%d of the %d JSON items have a count: give it for all or for none", list.counted, len(list.entries))
	}
	return list.entries, nil
}

// syntaxError says where invalid JSON goes wrong.
func syntaxError(data []byte) error {
	err := json.Unmarshal(data, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not valid JSON: %w", lineAt(data, max(0, int(syntax.Offset)-1)), err)
	}
	return err
}

func (l *jsonList) addLines(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		if number++; number > MaxEntries {
			return errTooMany("lines")
		}
		if line = trim(line); line == "" {
			continue
		}
		if !json.Valid([]byte(line)) {
			return fmt.Errorf("line %d is not valid JSON: the file must be one JSON value, or one on each line", number)
		}
		if err := l.addItem(json.RawMessage(line)); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}

// members calls visit with each element of an array, whose key is "", or each member of an object.
func members(collection json.RawMessage, visit func(key string, value json.RawMessage) error) error {
	decoder := json.NewDecoder(bytes.NewReader(collection))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for n := 1; decoder.More(); n++ {
		if n > MaxEntries {
			return errTooMany("JSON items")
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
			return fmt.Errorf("JSON item %d: %w", n, err)
		}
	}
	return nil
}

func (l *jsonList) addCollection(collection json.RawMessage, mayWrap bool) error {
	if collection[0] == '[' {
		return members(collection, func(_ string, item json.RawMessage) error { return l.addItem(item) })
	}
	if mayWrap {
		inner, err := wrapped(collection)
		if err != nil {
			return err
		}
		if inner != nil {
			return l.addCollection(inner, false)
		}
	}
	return members(collection, l.add)
}

// wrapped returns the collection that an object wraps: the one called "words", or else its only one.
// It returns nil if the object holds no collection.
func wrapped(object json.RawMessage) (json.RawMessage, error) {
	var named, last json.RawMessage
	collections := 0
	err := members(object, func(key string, value json.RawMessage) error {
		if value[0] == '[' || value[0] == '{' {
			collections++
			if last = value; strings.EqualFold(key, "words") {
				named = value
			}
		}
		return nil
	})
	// In a whole dictionary of entries, "words" is just another headword.
	const maxSiblings = 10
	switch {
	case err != nil:
		return nil, err
	case named != nil && collections <= maxSiblings:
		return named, nil
	case collections > 1:
		return nil, fmt.Errorf(`the JSON object holds %d arrays or objects: keep only an array of the words`, collections)
	}
	return last, nil
}

func (l *jsonList) addItem(item json.RawMessage) error {
	if len(item) > MaxLineBytes {
		return errItemTooLong()
	}
	var word, count json.RawMessage
	switch item[0] {
	case 'n': // null
		return nil
	case '[':
		var pair []json.RawMessage
		if err := json.Unmarshal(item, &pair); err != nil {
			return err
		}
		if len(pair) == 1 || len(pair) == 2 {
			word = pair[0]
		}
		if len(pair) == 2 {
			count = pair[1]
		}
	case '{':
		var fields map[string]json.RawMessage
		if err := json.Unmarshal(item, &fields); err != nil {
			return err
		}
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			if role := roleOf(key); role == wordColumn && (word == nil || strings.EqualFold(key, "word")) {
				word = fields[key]
			} else if role == countColumn && count == nil {
				count = fields[key]
			}
		}
	default:
		word = item
	}
	switch {
	case word != nil && word[0] == '"':
		return l.add(jsonString(word), count)
	case word != nil && isNumber(string(word)):
		return l.add(string(word), count)
	}
	return fmt.Errorf(`%s is not a word, a ["word", count] pair or an object with a "word"`, quote(string(item)))
}

// add records a word; count is nil if it has none.
func (l *jsonList) add(word string, count json.RawMessage) error {
	if len(word) > MaxLineBytes {
		return errItemTooLong()
	}
	e := entry{text: trim(word), weight: 1}
	if e.text == "" {
		return nil
	}
	if count != nil {
		value, err := strconv.ParseFloat(strings.Trim(string(count), `"`), 64)
		if err != nil || !isNumber(strings.Trim(string(count), `"`)) {
			return fmt.Errorf("%s has %s where its count should be: give numbers, or an array of the words alone", quote(word), quote(string(count)))
		}
		if e.weight, err = weightOf(value); err != nil {
			return fmt.Errorf("%s: %w", quote(word), err)
		}
		l.counted++
	}
	l.entries = append(l.entries, e)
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
