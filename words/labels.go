package words

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words/internal/format"
)

// Label is what a file says of one of its entries, in a column such as "category" or "clue". A category may
// also be the name of the list that holds the entry.
type Label struct {
	Text           string // the entry, spelled as [game.Game.Secret] gives it
	Category, Clue string // as the file has them; one may be ""
}

// Labels returns the labels of the entries that have any, sorted by their text. An entry that the file has
// under two categories has two. Do not change the slice.
func (l *List) Labels() []Label { return l.labels }

// labelsOf returns the labels of the entries that the list has.
func (l *List) labelsOf(entries []format.Entry) (labels []Label) {
	for _, e := range entries {
		if e.About == nil {
			continue
		}
		if g, err := game.New(l.alphabet, e.Text, game.DefaultLives); err == nil && l.containsAll(g.Secret()) {
			labels = append(labels, Label{g.Secret(), e.About.Category, e.About.Clue})
		}
	}
	slices.SortFunc(labels, func(a, b Label) int {
		return cmp.Or(strings.Compare(a.Text, b.Text), strings.Compare(a.Category, b.Category), strings.Compare(a.Clue, b.Clue))
	})
	return slices.Compact(labels)
}
