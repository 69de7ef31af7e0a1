// Package deck holds the secrets that a host deals in each built-in language. A deck is a table in which every row
// was chosen and read: a word, its level, its categories and its clue. The rows are model-labelled, and
// docs/contributing.md gives the rules for one.
package deck

import (
	"embed"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/staticsite"
	"github.com/hangman/hangman/words"
)

//go:embed *.tsv
var files embed.FS

// Read returns the rows of a language's deck that an alphabet can spell. It reads the file as it would a user's list.
func Read(code string, alphabet game.Alphabet) ([]words.Entry, error) {
	name := code + ".tsv"
	embedded, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	text := staticsite.File(staticsite.Deck, string(embedded))
	list, err := words.Read(strings.NewReader(text), name, words.Options{Alphabet: alphabet})
	if err != nil {
		return nil, err
	}
	return slices.Collect(list.Entries()), nil
}
