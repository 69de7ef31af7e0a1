package main

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words"
)

// writeLanguage writes the list and the layer of the language in a folder, and nothing outside that folder.
func (g generator) writeLanguage(folder string) error {
	r, err := readRecipe(os.DirFS(folder))
	if err != nil {
		return err
	}
	l := &layer{recipe: r}
	if l.text, err = g.readCorpus(r.Code); err != nil {
		return err
	}
	start := g.startCounted
	if r.isEnglish() {
		start = g.startEnglish
	}
	if err := start(l, folder); err != nil {
		return err
	}
	if err := g.finishLayer(l); err != nil {
		return err
	}
	for name, data := range lexicon.Encode(l.list, l.Corpus) {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// writeList writes a language's words, and reads them back. English is not gzipped, since nearly every start reads it.
func (r recipe) writeList(folder string, levels map[string]int) (*words.List, error) {
	data, err := packed.Encode(r.Code, r.Alphabet, levels)
	if err != nil {
		return nil, err
	}
	if !r.isEnglish() {
		data = packed.Zip(data)
	}
	if err := os.WriteFile(filepath.Join(folder, packed.File), data, 0o644); err != nil {
		return nil, err
	}
	return words.Open(os.DirFS(folder))
}

// writeCategories writes the usual categories of the language in a folder, with their examples.
func writeCategories(folder string) error {
	list, err := words.Open(os.DirFS(folder))
	if err != nil {
		return err
	}
	lang, err := language.Of(list)
	if err != nil {
		return err
	}
	data, err := json.Marshal(lang.Categories())
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, languages.CategoriesFile), append(data, '\n'), 0o644)
}
