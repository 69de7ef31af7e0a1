package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// collector finds the entries in JSON values. Source code and YAML are translated to JSON for it, so
// that all three may hold the same things:
//
//   - an array of items, each "word", ["word", 5] or {"word": "…", "count": 5};
//   - an object of words and their counts;
//   - an object that wraps either, or that holds an array for each category.
//
// Values are decoded one at a time, so that memory follows the number of words, whatever else the file
// holds.
type collector struct {
	syntax  string // for messages
	notes   *notes.Notes
	entries []Entry
	counted int

	categories, ignored []string // the names of lists
}

// maxDepth is how deeply lists may be nested. Each level is decoded once more.
const maxDepth = 8

var errTooDeep = fmt.Errorf("lists are nested more than %d deep", maxDepth)

// collect returns the entries of a valid JSON array or object.
func collect(collection json.RawMessage, syntax string, n *notes.Notes) ([]Entry, error) {
	// A quick count spares decoding millions of items only to refuse them.
	items := max(bytes.Count(collection, []byte("{")), bytes.Count(collection, []byte("[")))
	if items <= 2 {
		items = bytes.Count(collection, []byte(","))
	}
	if items > MaxEntries {
		return nil, TooMany(syntax + " items")
	}
	c := collector{syntax: syntax, notes: n, entries: make([]Entry, 0, items+1)}
	if err := c.addCollection(collection, 0); err != nil {
		return nil, fmt.Errorf("%s %w", syntax, err)
	}
	return c.finish()
}

func (c *collector) finish() ([]Entry, error) {
	if c.counted != 0 && c.counted != len(c.entries) {
		return nil, fmt.Errorf("%d of the %d %s items have a count: give it for all or for none", c.counted, len(c.entries), c.syntax)
	}
	if len(c.categories) > 0 {
		c.notes.Remarkf("read %d lists as one, and not their names (such as %s)", len(c.categories), notes.Quote(c.categories[0]))
	}
	if len(c.ignored) > 0 {
		c.notes.Remarkf("took the list of words, and left out %d beside it (such as %s)", len(c.ignored), notes.Quote(c.ignored[0]))
	}
	return c.entries, nil
}

func isCollection(value json.RawMessage) bool { return isOneOf(value[0], "[{") }

// member is a named value of an object.
type member struct {
	name  string
	value json.RawMessage
}

func (c *collector) addCollection(collection json.RawMessage, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	if collection[0] == '[' {
		return members(collection, func(_ string, item json.RawMessage) error { return c.addItem(item, depth) })
	}
	var inner []member
	isRecord := false
	err := members(collection, func(name string, value json.RawMessage) error {
		if isCollection(value) {
			inner = append(inner, member{name, value})
		} else if value[0] == '"' && roleOf(name) == wordColumn && !isNumber(jsonString(value)) {
			isRecord = true
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case isRecord && !slices.ContainsFunc(inner, isCalledWords):
		return c.addItem(collection, depth)
	case len(inner) == 0:
		return members(collection, c.add)
	}
	return c.addLists(inner, depth+1)
}

func isCalledWords(m member) bool { return strings.EqualFold(m.name, "words") }

// addLists reads the collections of an object: the one called "words", or else all of them.
func (c *collector) addLists(lists []member, depth int) error {
	// An object with more is a dictionary, whose words are the names and whose lists are about them.
	const maxSiblings, maxCategories = 10, 200
	if i := slices.IndexFunc(lists, isCalledWords); i >= 0 && len(lists) <= maxSiblings {
		for _, other := range slices.Concat(lists[:i], lists[i+1:]) {
			if other.value[0] == '[' {
				c.ignored = append(c.ignored, other.name)
			}
		}
		lists = lists[i : i+1]
	}
	if len(lists) == 1 {
		return c.addCollection(lists[0].value, depth)
	}
	for _, list := range lists {
		counted := c.counted
		if err := c.addCollection(list.value, depth); err != nil {
			return fmt.Errorf("list %s: %w", notes.Quote(list.name), err)
		}
		// In {"apple": {"count": 5}}, the word is not "count".
		fields := list.value[0] == '{' && slices.ContainsFunc(c.entries[len(c.entries)-(c.counted-counted):], isFieldName)
		if fields || list.value[0] == '[' && len(lists) > maxCategories {
			return fmt.Errorf("object holds %d arrays or objects, and seems to be about their names: keep only an array of the words", len(lists))
		}
		c.categories = append(c.categories, list.name)
	}
	return nil
}

func isFieldName(e Entry) bool { return roleOf(e.Text).isNumeric() }

func (c *collector) addItem(item json.RawMessage, depth int) error {
	var word, count json.RawMessage
	var err error
	switch item[0] {
	case 'n': // null
		return nil
	case '[':
		word, count, err = fieldsOfPair(item)
	case '{':
		word, count, err = fieldsOfRecord(item)
	default:
		word = item
	}
	switch {
	case err != nil:
		return err
	case word == nil:
	case word[0] == '"':
		return c.add(jsonString(word), count)
	case word[0] == '[' && item[0] == '{': // {"category": "…", "words": […]}
		return c.addCollection(word, depth+1)
	case isNumber(string(word)):
		return c.add(string(word), count)
	}
	return fmt.Errorf(`%s is not a word, a ["word", count] pair or an object with a "word"`, notes.Quote(string(item)))
}

// fieldsOfPair returns nil for what an array lacks, and no word if it is longer than a pair.
func fieldsOfPair(item json.RawMessage) (word, count json.RawMessage, err error) {
	if len(item) > MaxLineBytes {
		return nil, nil, errItemTooLong()
	}
	var pair []json.RawMessage
	if err := json.Unmarshal(item, &pair); err != nil {
		return nil, nil, err
	}
	switch len(pair) {
	case 1:
		return pair[0], nil, nil
	case 2:
		return pair[0], pair[1], nil
	}
	return nil, nil, nil
}

// fieldsOfRecord returns nil for what an object lacks.
func fieldsOfRecord(item json.RawMessage) (word, count json.RawMessage, err error) {
	const maxFields = 1000
	fields := map[string]json.RawMessage{}
	err = members(item, func(name string, value json.RawMessage) error {
		if len(fields) == maxFields {
			return errors.New("it has too many fields to be about one word")
		}
		fields[name] = value
		return nil
	})
	names := slices.Sorted(maps.Keys(fields))
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, "word") }); i >= 0 {
		word = fields[names[i]]
	} else if i := indexOfRole(names, wordRoles...); i != noColumn {
		word = fields[names[i]]
	}
	if i := indexOfRole(names, countColumn); i != noColumn {
		count = fields[names[i]]
	}
	return word, count, err
}

// add records a word; count is nil if it has none.
func (c *collector) add(word string, count json.RawMessage) error {
	switch {
	case len(word) > MaxLineBytes:
		return errItemTooLong()
	case len(c.entries) == MaxEntries:
		return TooMany("words")
	}
	e := Entry{Text: trim(word), Weight: 1}
	if e.Text == "" {
		return nil
	}
	if count != nil {
		digits := strings.Trim(string(count), `"`)
		value, err := strconv.ParseFloat(digits, 64)
		if err != nil || !isNumber(digits) {
			return fmt.Errorf("%s has %s where its count should be: give numbers, or an array of the words alone", notes.Quote(word), notes.Quote(string(count)))
		}
		if e.Weight, err = weightOf(value); err != nil {
			return fmt.Errorf("%s: %w", notes.Quote(word), err)
		}
		c.counted++
	}
	c.entries = append(c.entries, e)
	return nil
}
