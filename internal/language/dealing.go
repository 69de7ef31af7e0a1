package language

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// DeckFile is the name of the deck in a language's folder: a table of the secrets that a host deals, with their levels,
// categories and clues. The rows are model-labelled, and docs/contributing.md gives the rules for one.
const DeckFile = "deck.tsv"

// indexedDeck holds the rows of a deck by the names of their categories. All of them are also under "".
type indexedDeck map[string][]words.Entry

// readDeck reads the rows that a list's alphabet can spell, as it would a user's list. It returns nil for a list that
// is not built in.
func readDeck(list *words.List) indexedDeck {
	if list.Folder() == nil {
		return nil
	}
	text, fileErr := fs.ReadFile(list.Folder(), DeckFile)
	rows, err := words.Read(bytes.NewReader(text), DeckFile, words.Options{Alphabet: list.Alphabet()})
	if err := cmp.Or(fileErr, err); err != nil {
		panic(err) // the file is part of the program
	}
	d := indexedDeck{}
	for row := range rows.Entries() {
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
	meant := l.meant(l.nameOf(category))
	if len(meant) > 0 && l.deck()[meant[0].Text] != nil { // a usual category has just one sense
		return l.deck()[meant[0].Text], nil
	}
	return nil, RefuseCategory(message.Error("category_not_in_deck",
		`the deck has no secrets for "{category}"; the nearest that it has are {nearest}`, category, l.nearestInDeck(category, meant)))
}

// nearestInDeck names the deck's categories that hold the most kinds of what a name means, and then those that are
// spelled most like it.
func (l *Language) nearestInDeck(name string, meant []lexicon.Noun) string {
	shared, isKind := map[string]int{}, l.kindTest(meant)
	for _, row := range l.deck()[""] {
		if isKind(row.Secret) {
			shared[row.Categories[0]]++
		}
	}
	nearest := slices.Sorted(maps.Keys(l.deck()))[1:] // without ""
	slices.SortStableFunc(nearest, func(a, b string) int {
		return cmp.Or(cmp.Compare(shared[b], shared[a]), cmp.Compare(l.edits(name, a), l.edits(name, b)))
	})
	return strings.Join(nearest[:suggestions], ", ")
}
