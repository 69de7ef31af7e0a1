// Command lexicon regenerates the list and the layer of the built-in languages whose codes it is given. Without codes
// it writes those of all, and the senses that they share. The same sources always give the same data.
// `make lexicons` runs it from the repository's root, and docs/languages.md names the sources.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

// sensesPath is from the repository's root.
const sensesPath = "internal/lexicon/senses/senses.bin"

// references are the languages whose corpora tell foreign words and shared names in any other. A new language is
// not added here, since that would change the data of the rest.
var references = []string{"en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru"}

// sources are the files and folders that the data is made from.
type sources struct{ wordfreq, hunspell, scowl, scowlReadme, sphinx, nltk, emoji string }

// readSource reads a file, gzipped or not. An error names the package that the file comes with.
func readSource(path, from string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err == nil {
		data, err = packed.Unzip(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w (is the package %s installed there?)", filepath.Base(path), err, from)
	}
	return data, nil
}

// generator holds what all languages are made from. Writing one of them does not change it.
type generator struct {
	sources
	references map[string]corpus // by language

	speech     *sphinxModel
	names      map[string]float64 // see englishNames
	synsets    *synsets
	categories []category
}

func main() {
	var g generator
	flag.StringVar(&g.wordfreq, "wordfreq", "", "wordfreq's data folder")
	flag.StringVar(&g.hunspell, "hunspell", "/usr/share/hunspell", "the folder of the spelling dictionaries")
	flag.StringVar(&g.scowl, "scowl", "/usr/share/dict/scowl", "the folder of SCOWL's final lists")
	flag.StringVar(&g.scowlReadme, "scowl-readme", "/usr/share/doc/scowl/README.gz", "SCOWL's README, with its copyright notice")
	flag.StringVar(&g.sphinx, "sphinx", "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin", "CMU Sphinx's language model")
	flag.StringVar(&g.nltk, "nltk", "", "the folder of corpora in nltk_data")
	flag.StringVar(&g.emoji, "emoji", "", "the folder of the npm package emojibase-data")
	categories := flag.Bool("categories", false, "write only the usual categories, from the data that is there")
	flag.Parse()
	var err error
	if *categories {
		err = forEach(flag.Args(), writeCategories)
	} else {
		err = g.run(flag.Args())
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (g generator) run(codes []string) error {
	graph, err := g.readSenses(categoriesText)
	if err != nil {
		return err
	}
	if err := writeSenses(sensesPath, graph.Encode(), len(codes) == 0); err != nil {
		return err
	}
	g.references = map[string]corpus{}
	for _, code := range references {
		if g.references[code], err = g.readCorpus(code); err != nil {
			return err
		}
	}
	if g.speech, err = readSphinx(g.sphinx); err != nil {
		return err
	}
	g.names = g.englishNames()
	return forEach(codes, g.writeLanguage)
}

// writeSenses changes the graph only along with all the languages, since their nouns refer to it.
func writeSenses(path string, graph []byte, withAll bool) error {
	if withAll {
		return os.WriteFile(path, graph, 0o644)
	}
	shipped, err := os.ReadFile(path)
	if err == nil && !bytes.Equal(shipped, graph) {
		return errors.New("WordNet or categories.txt has changed, so all the languages must be made anew")
	}
	return err
}

// forEach writes to the folders of some languages, or of all if none is named.
func forEach(codes []string, write func(folder string) error) error {
	if len(codes) == 0 {
		codes = languages.Codes()
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, code := range codes {
		group.Go(func() error {
			folder := filepath.Join("words", "lang", code)
			if err := write(folder); err != nil {
				return fmt.Errorf("%s: %w", folder, err)
			}
			return nil
		})
	}
	return group.Wait()
}
