package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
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
	entries             []Entry
	counted             int      // entries with a count
	categories, ignored []string // the names of lists
}

func (d *document) readTree(root node) ([]Entry, error) {
	h := &harvest{document: d}
	if err := h.add(root, "", d.column); err != nil {
		return nil, err
	}
	if h.counted != 0 && h.counted != len(h.entries) {
		return nil, fmt.Errorf("%d of the %d items have a count: give one for all or for none", h.counted, len(h.entries))
	}
	if len(h.categories) > 0 {
		d.notes.Remarkf("read %d lists as one, and not their names (such as %s)", len(h.categories), notes.Quote(h.categories[0]))
	}
	if len(h.ignored) > 0 {
		d.notes.Remarkf("took the list of words, and left out %d beside it (such as %s)", len(h.ignored), notes.Quote(h.ignored[0]))
	}
	return h.entries, nil
}

// add gathers the entries of a collection. Column is what was asked for, unless a list above had that name.
func (h *harvest) add(n node, category, column string) error {
	wraps := func(n node) bool {
		return n.shape == object && !isRecord(n, column) && slices.ContainsFunc(n.children, isCollection)
	}
	switch {
	case n.shape == broken:
		return fmt.Errorf("%s: save the words in a file of their own, one entry a line", n.text)
	case wraps(n):
		return h.addLists(n, category, column)
	case n.shape == object && hasField(n, column, wordColumn):
		n.children = []node{n}
	case n.shape == array && slices.ContainsFunc(n.children, wraps):
		for _, item := range slices.DeleteFunc(n.children, func(item node) bool { return item.shape == scalar && item.text == "" }) {
			if !isCollection(item) {
				item = node{shape: array, children: []node{item}}
			}
			if err := h.add(item, category, column); err != nil {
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
	for i := range entries {
		if category != "" {
			entries[i].About = cmp.Or(entries[i].About, &About{})
			entries[i].About.Category = category
		}
	}
	h.entries = append(h.entries, entries...)
	h.counted += len(entries) * count(withRole(t.names, countColumn) != nil)
	return err
}

// hasField reports whether an object has text in the field that was asked for, or else in one with such a role.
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

var (
	// wordsName matches the end of the name of the very list of words, such as "word_list" or "String[] WORDS".
	wordsName = regexp.MustCompile(`(?i)(^|[^\w])((all|secret|hangman|my|the|listof)_?)*(words?_?(list|bank|pool|array)?|items|entries)\b`)
	// mentionsWords matches a name that may be that of the words, or of passwords and stop words.
	mentionsWords = regexp.MustCompile(`(?i)word`)
)

func isCalledWords(n node) bool {
	return wordsName.MatchString(n.key) || roleOf(n.key) == wordColumn || roleOf(n.key) == answerColumn
}

// addLists gathers the entries of an object's lists: those that are called the words, or else all, as categories.
func (h *harvest) addLists(n node, category, column string) error {
	const maxCategories = 200 // an object with more is a dictionary, whose lists are about their names
	for _, field := range n.children {
		if role := roleOf(field.key); field.shape == scalar && (role == categoryColumn || role == nameColumn) {
			category = field.text
		}
	}
	lists := slices.DeleteFunc(slices.Clone(n.children), func(n node) bool { return !isCollection(n) })
	if i := slices.IndexFunc(lists, func(n node) bool { return column != "" && nameOf(n) == strings.ToLower(column) }); i >= 0 {
		return h.add(lists[i], category, "")
	}
	chosen, err := h.chooseLists(n, lists)
	if err != nil {
		return err
	}
	for _, list := range chosen {
		isAboutName := list.shape == object && slices.ContainsFunc(list.children, func(field node) bool { return roleOf(field.key).isNumeric() })
		if len(chosen) > 1 && (isAboutName && !hasField(list, column, wordColumn) || list.shape == array && len(chosen) > maxCategories) {
			return fmt.Errorf("an object holds %d arrays or objects, and seems to be about their names: keep only an array of the words", len(chosen))
		}
		if len(chosen) > 1 {
			category, h.categories = list.key, append(h.categories, list.key)
		}
		if err := h.add(list, category, column); err != nil {
			return err
		}
	}
	return nil
}

// nameOf returns a list's name in lower case, without the type that a program may give it.
func nameOf(list node) string {
	name, _, _ := strings.Cut(strings.ToLower(list.key), ":")
	return name[strings.LastIndexAny(name, " .]>")+1:]
}

func (h *harvest) chooseLists(parent node, lists []node) ([]node, error) {
	const maxSiblings = 10 // among more, "words" is a word
	without := func(test func(node) bool) []node { return slices.DeleteFunc(slices.Clone(lists), test) }
	chosen := without(func(n node) bool { return !isCalledWords(n) || len(lists) > maxSiblings })
	if len(chosen) == 0 {
		// A game also keeps its pictures in a list, and the names of its categories.
		chosen = without(func(n node) bool { return strings.Contains(n.first(), "\n") || roleOf(n.key) == categoryColumn })
		mentioning := len(without(func(n node) bool { return !mentionsWords.MatchString(n.key) }))
		besideName := hasField(parent, "", nameColumn) && len(lists) == 1 && roleOf(lists[0].key) != unknownColumn
		if besideName || len(chosen) == 0 || mentioning > 0 && mentioning < len(chosen) {
			var choices []string
			for _, field := range parent.children[:min(len(parent.children), maxSiblings)] {
				choices = append(choices, fmt.Sprintf("%s has %s", notes.Quote(field.key), notes.Quote(field.first())))
			}
			return nil, fmt.Errorf("give --column with the list or field that holds the words: %s", strings.Join(choices, ", "))
		}
	}
	for _, list := range lists {
		if list.shape != object && len(chosen) < len(lists) && !slices.ContainsFunc(chosen, func(n node) bool { return n.key == list.key }) {
			h.ignored = append(h.ignored, list.key)
		}
	}
	return chosen, nil
}
