// Package folders loads the word list of any built-in language. Importing it links the data of all the languages into
// the program.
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

// Load reads a language's list, anew on every call. It takes any name that [languages.Parse] accepts.
func Load(name string) (*words.List, error) {
	code, err := languages.Parse(name)
	if err != nil {
		return nil, err
	}
	return words.Open(languages.Folder(code))
}
