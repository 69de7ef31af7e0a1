// Command generate writes the English usage data from three packages: Debian's pocketsphinx-en-us and
// wordnet-base, and conda-forge's wordfreq. `make usage` runs it.
package main

import (
	"flag"
	"io"
	"log"
	"regexp"

	"github.com/hangman/hangman/internal/generate/wordfreq"
	"github.com/hangman/hangman/internal/plumbing/atomicfile"
	"github.com/hangman/hangman/internal/usage"
	"github.com/hangman/hangman/words"
)

func main() {
	sphinx := flag.String("sphinx", "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin", "CMU Sphinx's language model")
	wordnet := flag.String("wordnet", "/usr/share/wordnet", "the folder with WordNet's index files")
	frequencies := flag.String("wordfreq", "", "wordfreq's data folder")
	out := flag.String("out", "internal/usage/english.bin", "the file to write")
	flag.Parse()
	if err := generate(*sphinx, *wordnet, *frequencies, *out); err != nil {
		log.Fatal(err)
	}
}

func generate(sphinxPath, wordnetFolder, wordfreqFolder, out string) error {
	list, err := words.Builtin()
	if err != nil {
		return err
	}
	model, err := readSphinx(sphinxPath)
	if err != nil {
		return err
	}
	lemmas, err := readWordNet(wordnetFolder)
	if err != nil {
		return err
	}
	tokens, err := wordfreq.Read(wordfreqFolder, "en")
	if err != nil {
		return err
	}

	corpus := usage.Corpus{Words: vocabulary(list, tokens, model, lemmas)}
	speech, set := model.ngrams(), collocations(lemmas, corpus.Words)
	corpus.Ngrams = append(speech, set...)
	file := usage.Encode(list, corpus)
	log.Printf("%d words, %d pairs and triples, %d collocations: %d bytes", len(corpus.Words), len(speech), len(set), len(file))
	return atomicfile.Write(out, func(w io.Writer) error {
		_, err := w.Write(file)
		return err
	})
}

var wordShape = regexp.MustCompile(`^[a-z]+('[a-z]+)*$`)

// playable reports whether a token is one word of a board, as the layer stores words.
func playable(token string) bool {
	return len(token) <= usage.MaxLength && wordShape.MatchString(token)
}
