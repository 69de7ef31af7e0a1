// Command lexicon regenerates the word list, the layer of data and the meanings of the built-in languages whose codes
// it is given, or of every language if it is given none. The same sources always give the same data. `make lexicons`
// runs it from the repository's root, and docs/languages.md names the sources.
package main

import (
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

// references are the languages whose corpora are used to find the foreign words and shared names in every other
// language. Do not add a new language here, since that would change the data of the rest.
var references = []string{"en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru"}

// sources are the files and folders that the data is made from.
type sources struct{ wordfreq, hunspell, scowl, scowlReadme, sphinx, nltk, npm, spacy string }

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

// generator holds the sources that all languages are made from. Writing a language does not change the generator.
type generator struct {
	sources
	references map[string]corpus // by language

	runningText *sphinxModel
	names       map[string]float64 // see englishNames
	synsets     *synsets

	kinds       kinds
	english     collections
	publicLists []publicList
}

func main() {
	var g generator
	flag.StringVar(&g.wordfreq, "wordfreq", "", "wordfreq's data folder")
	flag.StringVar(&g.hunspell, "hunspell", "/usr/share/hunspell", "the folder of the spelling dictionaries")
	flag.StringVar(&g.scowl, "scowl", "/usr/share/dict/scowl", "the folder of SCOWL's final lists")
	flag.StringVar(&g.scowlReadme, "scowl-readme", "/usr/share/doc/scowl/README.gz", "SCOWL's README, with its copyright notice")
	flag.StringVar(&g.sphinx, "sphinx", "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin", "CMU Sphinx's language model")
	flag.StringVar(&g.nltk, "nltk", "", "the folder of corpora in nltk_data")
	flag.StringVar(&g.npm, "npm", "", "the folder node_modules with the npm packages")
	flag.StringVar(&g.spacy, "spacy", "", "the folder where spaCy's models are installed")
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

func (g generator) run(codes []string) (err error) {
	if g.synsets, err = readSynsets(g.nltk); err != nil {
		return err
	}
	g.references = map[string]corpus{}
	for _, code := range references {
		if g.references[code], err = g.readCorpus(code); err != nil {
			return err
		}
	}
	if g.runningText, err = readSphinx(g.sphinx); err != nil {
		return err
	}
	g.names, g.publicLists = g.englishNames(), publicLists
	if g.kinds, err = readKinds(kindsText); err != nil {
		return err
	}
	if g.english, err = g.kinds.readCollections(os.DirFS(folderOf(languages.English))); err != nil {
		return err
	}
	return forEach(codes, g.writeLanguage)
}

// folderOf returns the path of a language's folder, relative to the repository's root.
func folderOf(code string) string { return filepath.Join("words", "lang", code) }

// forEach writes to the folders of some languages, or of all if none is named.
func forEach(codes []string, write func(folder string) error) error {
	if len(codes) == 0 {
		codes = languages.Codes()
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, code := range codes {
		group.Go(func() error {
			folder := folderOf(code)
			if err := write(folder); err != nil {
				return fmt.Errorf("%s: %w", folder, err)
			}
			return nil
		})
	}
	return group.Wait()
}
