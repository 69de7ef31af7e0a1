package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// tableOf makes a row of each item of a list: a scalar, an array, a record, or a name and its value.
func (d *document) tableOf(list node, column string) (*table, error) {
	items := slices.DeleteFunc(list.children, func(n node) bool { return n.shape == scalar && n.text == "" && n.key == "" })
	t := &table{document: &document{column: column, notes: d.notes}, rows: make([]Entry, len(items))}
	columns := map[string]int{}
	for _, item := range items {
		for _, field := range item.children {
			if _, known := columns[field.key]; item.shape == object && !known {
				columns[field.key], t.names = len(t.names), append(t.names, field.key)
			}
		}
	}
	if len(t.names) > maxColumns {
		return nil, message.Error("list_not_plain", "the items have too many different fields for a list of words")
	}
	// In a list of records, an item that is just a word goes in the records' column of words.
	word := append(withRole(t.names, wordColumn, answerColumn, nameColumn), 0)[0]
	t.cells = func(row int) []string {
		item := items[row]
		if item.shape != object && item.key != "" {
			values := []string{item.text}
			for _, value := range item.children {
				values = append(values, value.text)
			}
			return []string{trim(item.key), trim(strings.TrimPrefix(strings.Join(values, "; "), "; "))}
		}
		cells := make([]string, max(len(t.names), len(item.children), 1))
		cells[word] = trim(item.text)
		for i, field := range item.children {
			if item.shape == object {
				i = columns[field.key]
			}
			cells[i] = trim(field.text)
		}
		return cells
	}
	for row, item := range items {
		t.rows[row] = Entry{Text: cmp.Or(item.key, item.first()), Line: int32(row + 1), Weight: 1}
	}
	t.survey()
	if t.names == nil && len(t.kinds) == 2 && t.kinds[1] == numbers {
		t.names = []string{"word", "count"}
	}
	return t, nil
}
