package language

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// DeckFile is the name of the deck in a language's folder: a table of the secrets that a host deals, with their levels,
// categories and clues. The rows are model-labelled, and docs/contributing.md gives the rules for one.
const DeckFile = "deck.tsv"

// Deck holds the rows of a deck by category name. The key "" holds every row.
type Deck map[string][]words.Entry

// ReadDeck reads the deck of a list's language, and keeps the rows that the list's alphabet can spell. A deck has the
// same format as a user's list. ReadDeck returns nil for a list that is not built in.
func ReadDeck(list *words.List) Deck {
	if list.Folder() == nil {
		return nil
	}
	text := shipped(fs.ReadFile(list.Folder(), DeckFile))
	rows := shipped(words.Read(bytes.NewReader(text), DeckFile, words.Options{Alphabet: list.Alphabet()}))
	d := Deck{}
	for row := range rows.Entries() {
		for _, category := range append([]string{""}, row.Categories...) {
			d[category] = append(d[category], row)
		}
	}
	return d
}

// Deck returns the secrets that a host may deal from a category of a built-in language, or all of them if the category
// is "". If the deck lacks the category, the error suggests the nearest categories. Do not change the slice.
func (l *Language) Deck(category string) ([]words.Entry, error) {
	if category == "" || l.deck() == nil {
		return l.deck()[""], nil
	}
	if err := (Told{Category: category}).Check(); err != nil {
		return nil, err
	}
	if name := l.UsualName(category); name != "" && l.deck()[name] != nil {
		return l.deck()[name], nil
	}
	return nil, RefuseCategory(message.Error("category_not_in_deck",
		`the deck has no secrets for "{category}"; its nearest categories are {nearest}`, category, l.nearestInDeck(category)))
}

// nearestInDeck suggests categories of the deck in place of a text. It prefers a category whose secrets the text makes
// likely.
func (l *Language) nearestInDeck(text string) string {
	weights := map[string]float64{}
	for _, likely := range l.Understand(Told{Category: text}).Likely {
		for _, secret := range likely.Secrets {
			weights[secret.Text] = secret.Weight
		}
	}
	scores := map[string]float64{}
	for _, row := range l.deck()[""] {
		scores[row.Categories[0]] += weights[row.Text]
	}
	return l.nearestNames(text, slices.Sorted(maps.Keys(l.deck()))[1:], scores) // without ""
}

// byClue indexes the rows by the [meaning.Key] of their clues.
func (d Deck) byClue(alphabet game.Alphabet) map[string][]words.Entry {
	rows := map[string][]words.Entry{}
	for _, row := range d[""] {
		key := meaning.Key(alphabet, row.Clue)
		rows[key] = append(rows[key], row)
	}
	return rows
}
