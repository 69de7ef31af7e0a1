package languages

import "github.com/hangman/hangman/words"

// Load builds a language's list anew.
func Load(code string) (*words.List, error) {
	if code == English {
		return words.Builtin()
	}
	return nil, errUnknown(code)
}
