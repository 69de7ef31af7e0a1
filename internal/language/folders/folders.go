// Package folders is the table of the languages that the application plays. Importing it links all their data.
package folders

import (
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"

	_ "github.com/hangman/hangman/words/lang/de" // German
	_ "github.com/hangman/hangman/words/lang/en" // English
	_ "github.com/hangman/hangman/words/lang/es" // Spanish
	_ "github.com/hangman/hangman/words/lang/fr" // French
	_ "github.com/hangman/hangman/words/lang/it" // Italian
	_ "github.com/hangman/hangman/words/lang/nl" // Dutch
	_ "github.com/hangman/hangman/words/lang/pl" // Polish
	_ "github.com/hangman/hangman/words/lang/pt" // Portuguese
	_ "github.com/hangman/hangman/words/lang/ru" // Russian
)

// Load builds a language's list anew. It takes any name that [languages.Parse] does.
func Load(name string) (*words.List, error) {
	code, err := languages.Parse(name)
	if err != nil {
		return nil, err
	}
	return words.Open(languages.Folder(code))
}
