package main

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/words"
)

// writeLanguage writes the list, the layer and the meanings of the language in a folder, and nothing outside that folder.
func (g generator) writeLanguage(folder string) error {
	r, err := readRecipe(os.DirFS(folder))
	if err != nil {
		return err
	}
	text, err := g.readCorpus(r.Code)
	if err != nil {
		return err
	}
	l, start := newLayer(r, text), g.startCounted
	if r.isEnglish() {
		start = g.startEnglish
	}
	if err := start(l, folder); err != nil {
		return err
	}
	if err := g.finishLayer(l); err != nil {
		return err
	}
	meanings, err := g.makeMeanings(l)
	if err != nil {
		return err
	}
	files := lexicon.Encode(l.list, l.Corpus)
	files[meaning.File] = meanings.Encode()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// writeList writes the packed list of some words with their levels. The English list is not gzipped, since nearly every
// start of the program reads it.
func (l *layer) writeList(folder string, levels map[string]int) (err error) {
	for word, level := range levels {
		l.listWeights[word] = packed.Weight(level)
		l.update(word, func(*lexicon.Statistics) {})
	}
	if l.list, err = words.NewIn(l.Folder, l.Alphabet, l.listWeights); err != nil {
		return err
	}
	data := packed.Encode(l.Code, l.Alphabet, l.list.Hash(), levels)
	if !l.isEnglish() {
		data = packed.Zip(data)
	}
	return os.WriteFile(filepath.Join(folder, packed.File), data, 0o644)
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
