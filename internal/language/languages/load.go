package languages

import (
	"github.com/hangman/hangman/words"
	"github.com/hangman/hangman/words/lang/de"
	"github.com/hangman/hangman/words/lang/es"
	"github.com/hangman/hangman/words/lang/fr"
	"github.com/hangman/hangman/words/lang/it"
	"github.com/hangman/hangman/words/lang/nl"
	"github.com/hangman/hangman/words/lang/pl"
	"github.com/hangman/hangman/words/lang/pt"
	"github.com/hangman/hangman/words/lang/ru"
)

// Load builds a language's list anew.
func Load(code string) (*words.List, error) {
	if code == English {
		return words.Builtin()
	}
	data := Data(code)
	if data == nil {
		return nil, errUnknown(code)
	}
	return words.Unpack(data)
}

// Data returns a language's gzipped data file. It is nil for an unknown code, and for English, which
// every program links.
func Data(code string) []byte {
	switch code {
	case "de":
		return de.Data()
	case "es":
		return es.Data()
	case "fr":
		return fr.Data()
	case "it":
		return it.Data()
	case "nl":
		return nl.Data()
	case "pl":
		return pl.Data()
	case "pt":
		return pt.Data()
	case "ru":
		return ru.Data()
	}
	return nil
}
