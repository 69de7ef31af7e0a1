// Command lexicon regenerates the data of all nine built-in languages: their word lists, the layer over
// each list, and the senses that they share. The same sources always give the same data.
// `make lexicons` runs it from the repository's root, and docs/languages.md names the sources.
package main

import (
	"cmp"
	"compress/gzip"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/internal/generate/wordfreq"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words"
)

// sources are the files and folders that the data is made from.
type sources struct{ wordfreq, hunspell, scowl, scowlReadme, sphinx, nltk, emoji string }

// generator writes the data below a root folder.
type generator struct {
	sources
	weighting
	root    string
	corpora map[string]corpus // by language

	speech     *sphinxModel
	names      map[string]float64 // see englishNames
	synsets    *synsets
	categories []category
}

func main() {
	g := generator{weighting: defaultWeighting, root: ".", corpora: map[string]corpus{}}
	flag.StringVar(&g.wordfreq, "wordfreq", "", "wordfreq's data folder")
	flag.StringVar(&g.hunspell, "hunspell", "/usr/share/hunspell", "the folder of pl_PL.dic and ru_RU.dic")
	flag.StringVar(&g.scowl, "scowl", "/usr/share/dict/scowl", "the folder of SCOWL's final lists")
	flag.StringVar(&g.scowlReadme, "scowl-readme", "/usr/share/doc/scowl/README.gz", "SCOWL's README, with its copyright notice")
	flag.StringVar(&g.sphinx, "sphinx", "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin", "CMU Sphinx's language model")
	flag.StringVar(&g.nltk, "nltk", "", "the folder of corpora in nltk_data")
	flag.StringVar(&g.emoji, "emoji", "", "the folder of the npm package emojibase-data")
	flag.Parse()
	if err := g.run(); err != nil {
		log.Fatal(err)
	}
}

func (g generator) run() error {
	for _, code := range languages.Codes() {
		tokens, err := wordfreq.Read(g.wordfreq, code)
		if err != nil {
			return err
		}
		g.corpora[code] = newCorpus(tokens)
	}
	if err := g.writeSenses(); err != nil {
		return err
	}
	var err error
	if g.speech, err = readSphinx(g.sphinx); err != nil {
		return err
	}
	g.names = g.englishNames()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	group.Go(g.writeEnglish)
	for _, r := range recipes {
		group.Go(func() error { return g.writeCounted(r) })
	}
	return group.Wait()
}

// writeSenses writes the graph that all the languages share, and keeps what their layers need of it.
func (g *generator) writeSenses() (err error) {
	if g.synsets, err = readSynsets(g.nltk); err != nil {
		return err
	}
	graph, categories, err := addCategories(g.synsets.graph(), g.synsets, categoriesText)
	if err != nil {
		return fmt.Errorf("categories.txt: %w", err)
	}
	g.categories = categories
	return g.write("internal/lexicon/senses/senses.bin", graph.Encode())
}

// writeScowl writes the English list and its notice. The list is not gzipped, since nearly every start reads it.
func (g generator) writeScowl() (*words.List, error) {
	levels, err := readLevels(g.scowl, mainSpellings)
	if err != nil {
		return nil, err
	}
	notice, err := readNotice(g.scowlReadme)
	if err != nil {
		return nil, err
	}
	data, list, err := pack(english, levels)
	if err != nil {
		return nil, err
	}
	return list, cmp.Or(g.write("words/builtin/COPYRIGHT", []byte(notice)), g.write("words/builtin/en.words", data))
}

// writeEnglish writes the list and its layer. That is a file of its own, so that a program which only reads lists
// does not link it.
func (g generator) writeEnglish() error {
	list, err := g.writeScowl()
	if err != nil {
		return err
	}
	usage, err := g.englishUsage(list)
	if err != nil {
		return err
	}
	layer, err := g.finishLayer(english, list, usage)
	if err != nil {
		return err
	}
	return g.write("internal/language/english.bin", layer)
}

// writeCounted writes the list and the layer of a language whose words are counted in running text.
func (g generator) writeCounted(r recipe) error {
	frequencies := r.words(nativeTokens(r.code, g.corpora), languages.Alphabet(r.code))
	data, list, err := g.packCounted(r, frequencies)
	if err != nil {
		return err
	}
	layer, err := g.finishLayer(r, list, countedUsage(list, frequencies))
	if err != nil {
		return fmt.Errorf("%s: %w", r.code, err)
	}
	return g.write(fmt.Sprintf("words/lang/%[1]s/%[1]s.words.gz", r.code), packed.Zip(append(data, layer...), gzip.BestCompression))
}

// packCounted is pack for the heaviest of some counted words.
func (g generator) packCounted(r recipe, frequencies map[string]float64) ([]byte, *words.List, error) {
	headwords, err := r.readHeadwords(g.hunspell, languages.Alphabet(r.code))
	if err != nil {
		return nil, nil, err
	}
	return pack(r, g.levels(frequencies, headwords))
}

// pack returns the file of a language's words, and the list that it holds.
func pack(r recipe, levels map[string]int) ([]byte, *words.List, error) {
	data, err := packed.Encode(r.code, languages.Alphabet(r.code), levels)
	if err != nil {
		return nil, nil, err
	}
	list, err := words.Unpack(packed.Zip(data, gzip.NoCompression))
	return data, list, err
}

func (g generator) write(path string, data []byte) error {
	path = filepath.Join(g.root, filepath.FromSlash(path))
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644))
}
