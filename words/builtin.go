package words

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words/internal/offensive"
	"github.com/hangman/hangman/words/lang"
)

// Builtin returns the built-in English list: the American and British words and names of SCOWL up to
// size 80, with common words weighted above rare ones. Each call builds the list anew.
//
// The packages under words/lang hold the other languages.
func Builtin() (*List, error) { return Open(languages.Folder(languages.English)) }

// Open returns the list in a language's folder, such as words/lang/de. It is for programs that fetch a language
// when they need it, instead of linking its package. A solver reads the other files when a board first needs
// them, so the folder must stay readable.
func Open(folder fs.FS) (*List, error) {
	d, err := languages.Read(folder)
	if err != nil {
		return nil, err
	}
	p, err := packed.Read(folder)
	if err != nil {
		return nil, err
	}
	if p.Code != d.Code || !p.Alphabet.Equal(d.Alphabet) {
		return nil, fmt.Errorf("%s was made for another language or alphabet: %s, %s", packed.File, p.Code, p.Alphabet)
	}
	l := &List{alphabet: d.Alphabet, letters: p.Letters, starts: p.Starts, weights: p.Weights, hash: p.Hash}
	return l.in(d)
}

// NewIn makes a list for the language in a folder, from the given words and weights instead of the folder's own list.
// The words must be spelled in the alphabet's lower-case letters.
func NewIn(folder fs.FS, alphabet game.Alphabet, weights map[string]float32) (*List, error) {
	d, err := languages.Read(folder)
	if err != nil {
		return nil, err
	}
	words := make([]weighted, 0, len(weights))
	for text, weight := range weights {
		words = append(words, newWeighted(text, weight))
	}
	l, err := newExact(alphabet, words)
	if err != nil {
		return nil, err
	}
	return l.in(d)
}

// in sets a new list's language, and its filter of offensive words.
func (l *List) in(d languages.Description) (*List, error) {
	filter, err := offensive.New(d, l.alphabet)
	if err != nil {
		return nil, err
	}
	l.language, l.filter = d, filter
	return l, nil
}

// Language returns the code of a built-in list's language, such as "en", and "" for any other list.
func (l *List) Language() string { return l.language.Code }

// Folder returns the files of a built-in list's language, and nil for any other list. They are for the solver, and
// their formats may change.
func (l *List) Folder() fs.FS { return l.language.Folder }

// Offensive reports whether text holds a word or phrase that is offensive or sensitive in a built-in
// list's language, and so should not be a secret or an example. It errs towards yes, and the word need not be
// listed. For any other list it is always false.
func (l *List) Offensive(text string) bool {
	return l.filter != nil && l.filter.Unfit(text)
}

// Notices returns the licences and credits of the data that the program links: that of English, and of each language
// whose package it imports. A program that is passed on to others must show them.
func Notices() string {
	shared, _ := lang.Files.ReadFile("NOTICE") // it is embedded by name
	text := string(shared)
	for _, d := range languages.All() {
		if own, err := fs.ReadFile(d.Folder, "NOTICE"); err == nil { // only a linked folder has it
			text += "\n\n" + d.Name + "\n" + strings.Repeat("=", len(d.Name)) + "\n\n" + string(own)
		}
	}
	return text
}
