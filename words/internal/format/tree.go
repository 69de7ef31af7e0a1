package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// node is a value in JSON, YAML or source code.
type node struct {
	key      string // its name, if it is in an object
	text     string // of a scalar, or why a broken node could not be read
	children []node
	shape    shape
}

type shape uint8

const (
	scalar shape = iota
	array
	object
	broken
)

func isCollection(n node) bool { return n.shape != scalar }

// first returns the first text in a node, to show what it holds.
func (n node) first() string {
	if len(n.children) == 0 {
		return n.text
	}
	return n.children[0].first()
}

// harvest gathers the entries of a tree. That may be:
//
//   - an array of items, each "word", ["word", 5] or a record such as {"word": "…", "count": 5};
//   - an object of words and their counts;
//   - an object or a record that wraps any of these, or that holds one for each category.
type harvest struct {
	*document
	entries []Entry
	counted int               // entries with a count
	clues   map[string]string // by word, for a file that keeps its clues in a separate object
}

func (d *document) readTree(root node) ([]Entry, error) {
	h := &harvest{document: d, clues: map[string]string{}}
	if err := h.add(root, About{}, d.column); err != nil {
		return nil, err
	}
	if h.counted != 0 && h.counted != len(h.entries) {
		return nil, message.Error("list_some_counts",
			"{count} of the {items} items have a count: give one for all or for none", h.counted, len(h.entries))
	}
	return h.entries, nil
}

// add gathers the entries of a collection. The argument above holds the category and level that the enclosing names
// give. The argument column is the column that the user asked for, or "" once an enclosing list has matched it.
func (h *harvest) add(n node, above About, column string) error {
	wraps := func(n node) bool {
		return n.shape == object && !isRecord(n, column) && slices.ContainsFunc(n.children, isCollection)
	}
	switch {
	case n.shape == broken:
		return message.Error("list_not_plain", "{why}: save the words in a file of their own, with one entry on each line", n.text)
	case wraps(n) && !mayHoldClues(n):
		return h.addLists(n, above, column)
	case wraps(n) && column == "2": // the names are column 1, and their lists column 2
		return h.addLists(n, above, "")
	case n.shape == object && hasField(n, column, wordColumn):
		n.children = []node{n}
	case n.shape == array && slices.ContainsFunc(n.children, wraps):
		for _, item := range slices.DeleteFunc(n.children, func(item node) bool { return item.shape == scalar && item.text == "" }) {
			if !isCollection(item) {
				item = node{shape: array, children: []node{item}}
			}
			if err := h.add(item, above, column); err != nil {
				return err
			}
		}
		return nil
	}
	t, err := h.tableOf(n, column)
	if err != nil {
		return err
	}
	entries, err := t.entries()
	for i, e := range entries {
		own := cmp.Or(e.About, &About{})
		about := About{cmp.Or(own.Category, above.Category), cmp.Or(own.Clue, h.clues[e.Text]), cmp.Or(own.Level, above.Level)}
		if about != *own {
			entries[i].About = new(about)
		}
	}
	h.entries = append(h.entries, entries...)
	h.counted += len(entries) * count(withRole(t.names, countColumn) != nil)
	return err
}

// hasField reports whether an object has text in the field named column or, if column is "", in a field with one of
// the roles.
func hasField(n node, column string, roles ...role) bool {
	return slices.ContainsFunc(n.children, func(field node) bool {
		named := column == "" && slices.Contains(roles, roleOf(field.key)) || column != "" && strings.EqualFold(field.key, column)
		return named && field.shape == scalar && !isNumber(field.text)
	})
}

// isRecord reports whether an object is about one word, whatever lists it holds too.
func isRecord(n node, column string) bool {
	holdsWords := slices.ContainsFunc(n.children, func(field node) bool { return isCollection(field) && isCalledWords(field) })
	return hasField(n, column, wordColumn, answerColumn) && (column != "" || !holdsWords)
}

// addLists gathers the entries of an object's lists. It takes the lists with a name such as "words", or else all of
// them, each as a category.
func (h *harvest) addLists(n node, above About, column string) error {
	for _, field := range n.children {
		if role := roleOf(field.key); field.shape == scalar && (role == categoryColumn || role == nameColumn) {
			above.Category = field.text
		}
		if field.shape == object && roleOf(field.key) == clueColumn {
			for _, clue := range field.children {
				h.clues[clue.key] = clue.text
			}
		}
	}
	lists := slices.DeleteFunc(slices.Clone(n.children), func(n node) bool { return !isCollection(n) })
	if i := slices.IndexFunc(lists, func(n node) bool { return column != "" && nameOf(n) == strings.ToLower(column) }); i >= 0 {
		return h.add(lists[i], above, "")
	}
	const maxCategories = 200 // with more lists, the keys are probably the words, and not categories
	chosen, err := h.chooseLists(n, lists)
	if err != nil {
		return err
	}
	for _, list := range chosen {
		isAboutName := list.shape == object && slices.ContainsFunc(list.children, func(field node) bool { return roleOf(field.key).isNumeric() })
		if len(chosen) > 1 && (isAboutName && !hasField(list, column, wordColumn) || list.shape == array && len(chosen) > maxCategories) {
			return message.Error("list_not_plain",
				"an object holds {count} arrays or objects, and its keys seem to be the words: keep only an array of the words", len(chosen))
		}
		within, isLevel := above, isLevelName(list.key)
		if isLevel {
			within.Level = levelOf(list.key)
		}
		if len(chosen) > 1 && (!isLevel || above.Category == "") {
			within.Category = list.key
		}
		if err := h.add(list, within, column); err != nil {
			return err
		}
	}
	return nil
}
