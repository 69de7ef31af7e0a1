// Package languages finds the folders of the built-in languages, and reads how each language is written. Importing it
// links only the English word list into the program. docs/contributing.md says what a folder holds.
package languages

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/lang"
)

// English is the code of the default language.
const English = "en"

// Description is a folder's language.yaml.
type Description struct {
	Code       string // the name of the folder
	Name       string // in English
	NativeName string `yaml:"native_name"`
	Letters    string // its alphabet, as [game.NewAlphabet] takes them
	Digraphs   bool   // see [game.Alphabet.WithDigraphs]
	// Written holds the letters beyond a–z that occur in the language's texts. They help to tell which language a list
	// is in. If a list's letters fit several languages, the language with the highest Precedence is the likeliest.
	Written    string
	Precedence int
	// Columns and Levels hold the names that word lists in this language give each kind of column, and each level of
	// difficulty. The names are in lower case, separated by spaces. A plural in -s need not be given.
	Columns, Levels map[string]string

	Alphabet game.Alphabet `yaml:"-"`
	Folder   fs.FS         `yaml:"-"`
}

// Read returns the description in a language's folder.
func Read(folder fs.FS) (d Description, err error) {
	if err := ReadYAML(folder, "language.yaml", &d); err != nil {
		return d, err
	}
	d.Folder = folder
	d.Alphabet, err = game.NewAlphabet(d.Letters)
	if d.Digraphs {
		d.Alphabet = d.Alphabet.WithDigraphs()
	}
	return d, err
}

// Codes returns the built-in languages' codes, English first.
func Codes() []string {
	codes := []string{English}
	files, _ := fs.Glob(lang.Files, "*/language.yaml") // the pattern is valid
	for _, file := range files {
		if code := path.Dir(file); code != English {
			codes = append(codes, code)
		}
	}
	return codes
}

// All returns the built-in languages' descriptions, in the order of [Codes]. Do not change them.
var All = sync.OnceValue(func() (all []Description) {
	for _, code := range Codes() {
		d, err := Read(Folder(code))
		if err != nil {
			panic(fmt.Errorf("words/lang/%s: %w", code, err)) // the file is part of the program
		}
		all = append(all, d)
	}
	return all
})

// Find returns a built-in language's description, or the zero Description for an unknown code.
func Find(code string) Description {
	for _, d := range All() {
		if d.Code == code {
			return d
		}
	}
	return Description{}
}

// Parse returns the code of the language that a person means by "de", "DE", "pt-BR", "ru_RU.UTF-8",
// "German" or "Deutsch". Its error lists the codes.
func Parse(text string) (string, error) {
	name := strings.TrimSpace(text)
	if end := strings.IndexAny(name, "-_."); end >= 0 {
		name = name[:end]
	}
	for _, d := range All() {
		if strings.EqualFold(name, d.Code) || strings.EqualFold(name, d.Name) || strings.EqualFold(name, d.NativeName) {
			return d.Code, nil
		}
	}
	return "", message.Error("unknown_language",
		`"{lang}" is not a built-in language: choose from {choices}; for any other, the solver needs a word list`,
		message.Short(text), strings.Join(Codes(), ", "))
}

// CategoriesFile is the name of the file in a language's folder that holds its usual categories with examples. `make
// categories` writes it, so that the categories can be listed without loading the language.
const CategoriesFile = "categories.json"

// Categories returns a built-in language's usual categories, with examples. Do not change them.
func Categories(code string) []game.Category { return categories()[code] }

var categories = sync.OnceValue(func() map[string][]game.Category {
	byCode := map[string][]game.Category{}
	for _, code := range Codes() {
		var usual []game.Category
		text, err := fs.ReadFile(Folder(code), CategoriesFile)
		if err := cmp.Or(err, json.Unmarshal(text, &usual)); err != nil {
			panic(fmt.Errorf("words/lang/%s: run make categories: %w", code, err))
		}
		byCode[code] = usual
	}
	return byCode
})
