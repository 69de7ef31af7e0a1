// Package languages names the built-in languages, and loads their word lists.
//
// Only [Load] and [Data] link the lists. The browser build calls neither: it fetches what Data
// returns, and hands that to [words.Unpack].
package languages

import (
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// English is the code of the default language.
const English = "en"

const latin = "abcdefghijklmnopqrstuvwxyz"

type language struct {
	code, name, nativeName, letters string
}

var all = []language{
	{English, "English", "English", latin},
	{"de", "German", "Deutsch", latin + "äöü"},
	{"es", "Spanish", "Español", latin + "ñ"},
	{"fr", "French", "Français", latin},
	{"it", "Italian", "Italiano", latin},
	{"nl", "Dutch", "Nederlands", latin},
	{"pl", "Polish", "Polski", latin + "ąćęłńóśźż"},
	{"pt", "Portuguese", "Português", latin},
	{"ru", "Russian", "Русский", "абвгдежзийклмнопрстуфхцчшщъыьэюя"},
}

// find returns the zero language for an unknown code.
func find(code string) language {
	for _, l := range all {
		if l.code == code {
			return l
		}
	}
	return language{}
}

// Codes returns the languages' codes, English first.
func Codes() []string {
	codes := make([]string, len(all))
	for i, l := range all {
		codes[i] = l.code
	}
	return codes
}

// Parse returns the code of the language that a person means by "de", "DE", "pt-BR", "ru_RU.UTF-8",
// "German" or "Deutsch". Its error lists the codes.
func Parse(text string) (string, error) {
	name := strings.TrimSpace(text)
	if end := strings.IndexAny(name, "-_."); end >= 0 {
		name = name[:end]
	}
	for _, l := range all {
		if strings.EqualFold(name, l.code) || strings.EqualFold(name, l.name) || strings.EqualFold(name, l.nativeName) {
			return l.code, nil
		}
	}
	return "", errUnknown(text)
}

func errUnknown(code string) error {
	return message.Error("unknown_language",
		`"{lang}" is not a built-in language: choose from {choices}; for any other, the solver needs a word list`,
		message.Short(code), strings.Join(Codes(), ", "))
}

// Name returns a language's name in English, or "" for an unknown code.
func Name(code string) string { return find(code).name }

// NativeName returns a language's name for itself, or "" for an unknown code.
func NativeName(code string) string { return find(code).nativeName }

// Alphabet returns the letters that a language is played with, without loading its list. An unknown
// code has none.
func Alphabet(code string) game.Alphabet {
	alphabet, _ := game.NewAlphabet(find(code).letters) // fails only for no letters
	return alphabet
}
