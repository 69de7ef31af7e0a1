package language

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/hangman/hangman/internal/language/deck"
	"github.com/hangman/hangman/words"
)

// indexedDeck holds the rows of a deck by the names of their categories. All of them are also under "".
type indexedDeck map[string][]words.Entry

// readDeck returns nil for a list that is not built in.
func readDeck(list *words.List) indexedDeck {
	if list.Language() == "" {
		return nil
	}
	rows, err := deck.Read(list.Language(), list.Alphabet())
	if err != nil {
		panic("deck: " + err.Error()) // the file is part of the program
	}
	d := indexedDeck{}
	for _, row := range rows {
		for _, category := range append([]string{""}, row.Categories...) {
			d[category] = append(d[category], row)
		}
	}
	return d
}

// Deck returns the secrets that a host may deal in a built-in language: all of them, or those of a category. For a
// category that the deck lacks, the error names the nearest that it has. Do not change the slice.
func (l *Language) Deck(category string) ([]words.Entry, error) {
	if category == "" || l.deck() == nil {
		return l.deck()[""], nil
	}
	if err := checkCategoryLength(category); err != nil {
		return nil, err
	}
	c := l.understand(category)
	if c != nil && c.Picks > 0 {
		return l.deck()[c.Name], nil
	}
	return nil, fmt.Errorf("%w: the deck has no secrets for %q; the nearest that it has are %s", ErrCategory, category, l.nearestInDeck(category, c))
}

// nearestInDeck names the deck's categories that hold the most members of another, and then those that are spelled
// most like its name. The category is nil if that name was not understood.
func (l *Language) nearestInDeck(name string, c *Category) string {
	shared := map[string]int{}
	if c != nil {
		isKind := l.kindTest(c.meant)
		for _, row := range l.deck()[""] {
			if isKind(row.Secret) {
				shared[row.Categories[0]]++
			}
		}
	}
	edits := func(other string) int { return levenshtein.ComputeDistance(l.nameOf(name), l.nameOf(other)) }
	nearest := slices.Sorted(maps.Keys(l.deck()))[1:] // without ""
	slices.SortStableFunc(nearest, func(a, b string) int {
		return cmp.Or(cmp.Compare(shared[b], shared[a]), cmp.Compare(edits(a), edits(b)))
	})
	return strings.Join(nearest[:suggestions], ", ")
}
