// Command lexicon regenerates the data of all nine built-in languages: their word lists, the layer of usage
// where a language has one, and the words that many share. The same sources always give the same data.
// `make lexicons` runs it from the repository's root, and docs/languages.md names the sources.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/generate/wordfreq"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words"
)

// sources are the files and folders that the data is made from.
type sources struct{ wordfreq, hunspell, scowl, scowlReadme, sphinx, wordnet string }

// generator writes the data below a root folder.
type generator struct {
	sources
	weighting
	root    string
	corpora map[string]corpus // by language
}

func main() {
	g := generator{weighting: defaultWeighting, root: ".", corpora: map[string]corpus{}}
	flag.StringVar(&g.wordfreq, "wordfreq", "", "wordfreq's data folder")
	flag.StringVar(&g.hunspell, "hunspell", "/usr/share/hunspell", "the folder of pl_PL.dic and ru_RU.dic")
	flag.StringVar(&g.scowl, "scowl", "/usr/share/dict/scowl", "the folder of SCOWL's final lists")
	flag.StringVar(&g.scowlReadme, "scowl-readme", "/usr/share/doc/scowl/README.gz", "SCOWL's README, with its copyright notice")
	flag.StringVar(&g.sphinx, "sphinx", "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin", "CMU Sphinx's language model")
	flag.StringVar(&g.wordnet, "wordnet", "/usr/share/wordnet", "the folder of WordNet's index files")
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
	english, err := g.writeEnglish()
	if err != nil {
		return err
	}
	lists := []*words.List{english}
	for _, r := range recipes {
		list, err := g.writeCounted(r)
		if err != nil {
			return fmt.Errorf("%s: %w", r.code, err)
		}
		lists = append(lists, list)
	}
	usage, err := g.englishUsage(english)
	if err != nil {
		return err
	}
	return cmp.Or(g.write("internal/language/english.bin", usage), g.write("internal/host/international.txt", international(lists)))
}

// writeEnglish writes the list from SCOWL, and its notice. It is not gzipped, since nearly every start reads it.
func (g generator) writeEnglish() (*words.List, error) {
	levels, err := readLevels(g.scowl)
	if err != nil {
		return nil, err
	}
	notice, err := readNotice(g.scowlReadme)
	if err != nil {
		return nil, err
	}
	data, err := packed.Encode(languages.English, game.English(), levels)
	if err == nil {
		err = cmp.Or(g.write("words/builtin/COPYRIGHT", []byte(notice)), g.write("words/builtin/en.words", data))
	}
	if err != nil {
		return nil, err
	}
	return words.Unpack(zipped(data))
}

// writeCounted writes the list of a language whose words are counted in running text.
func (g generator) writeCounted(r recipe) (*words.List, error) {
	alphabet := languages.Alphabet(r.code)
	headwords, err := r.readHeadwords(g.hunspell, alphabet)
	if err != nil {
		return nil, err
	}
	frequencies := r.words(nativeTokens(r.code, g.corpora), alphabet)
	data, err := packed.Encode(r.code, alphabet, g.levels(frequencies, headwords))
	if err != nil {
		return nil, err
	}
	data = zipped(data)
	if err := g.write(fmt.Sprintf("words/lang/%[1]s/%[1]s.words.gz", r.code), data); err != nil {
		return nil, err
	}
	return words.Unpack(data)
}

func (g generator) write(path string, data []byte) error {
	path = filepath.Join(g.root, filepath.FromSlash(path))
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644))
}

func zipped(data []byte) []byte {
	// The level is valid and a buffer takes every write, so none of these calls fails.
	var out bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = zip.Write(data)
	_ = zip.Close()
	return out.Bytes()
}
