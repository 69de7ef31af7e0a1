package language

import (
	"cmp"
	"io/fs"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/meaning"
)

// GrammarOf returns the alphabet and the rules for plurals of the language in a folder.
func GrammarOf(folder fs.FS) (meaning.Grammar, error) {
	description, descriptionErr := languages.Read(folder)
	rules, rulesErr := readRules(folder)
	return meaning.Grammar{Alphabet: description.Alphabet, Singulars: rules.Plurals.forms}, cmp.Or(descriptionErr, rulesErr)
}

// openMeanings loads and indexes the file of meanings in a language's folder.
func openMeanings(folder fs.FS) *meaning.Index {
	return meaning.New(shipped(meaning.Load(folder)), shipped(GrammarOf(folder)))
}

// shipped returns what was read from a file that ships with the program or its site. It panics on an error, since a
// damaged file there is a bug.
func shipped[Content any](content Content, err error) Content {
	if err != nil {
		panic(err)
	}
	return content
}
