package words

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/words/internal/format"
)

// Label is what a file says of one of its entries, in a column such as "category" or "clue". A category may
// also be the name of the list that holds the entry.
type Label struct {
	Text           string // the entry, spelled as [Entry].Secret gives it
	Category, Clue string // as the file has them; one may be ""
}

// Labels returns the labels of the entries that have any, sorted by their text. An entry that the file has
// under two categories has two.
func (l *List) Labels() (labels []Label) {
	if !slices.ContainsFunc(l.rows, func(row format.Entry) bool { return row.About != nil }) {
		return nil
	}
	for entry := range l.Entries() {
		if entry.Categories != nil || entry.Clue != "" {
			labels = append(labels, entry.labels()...)
		}
	}
	slices.SortFunc(labels, func(a, b Label) int {
		return cmp.Or(strings.Compare(a.Text, b.Text), strings.Compare(a.Category, b.Category), strings.Compare(a.Clue, b.Clue))
	})
	return slices.Compact(labels)
}

// labels returns a label for each of the entry's categories, or one label if it has none.
func (e Entry) labels() (labels []Label) {
	if e.Categories == nil {
		return []Label{{Text: e.Secret, Clue: e.Clue}}
	}
	for _, category := range e.Categories {
		labels = append(labels, Label{e.Secret, category, e.Clue})
	}
	return labels
}
