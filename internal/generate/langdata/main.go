// Command langdata regenerates the word lists under words/lang from wordfreq. The same packages always
// give the same words and weights. `make languages` runs it from the repository's root.
package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/generate/wordfreq"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

type options struct {
	wordfreq, hunspell, out string
	weighting
}

func main() {
	var o options
	flag.StringVar(&o.wordfreq, "wordfreq", "", "wordfreq's data folder")
	flag.StringVar(&o.hunspell, "hunspell", "/usr/share/hunspell", "folder of pl_PL.dic and ru_RU.dic")
	flag.StringVar(&o.out, "out", "words/lang", "folder to write CODE/CODE.words.gz to")
	flag.IntVar(&o.size, "size", defaultWeighting.size, "words in each list")
	flag.Float64Var(&o.exponent, "exponent", defaultWeighting.exponent, "a word weighs its frequency to this power")
	flag.Float64Var(&o.headwordBoost, "headword-boost", defaultWeighting.headwordBoost, "a dictionary's headword weighs this much more")
	flag.Parse()
	if err := run(o, recipes); err != nil {
		fmt.Fprintln(os.Stderr, "langdata:", err)
		os.Exit(1)
	}
}

func run(o options, recipes []recipe) error {
	corpora := map[string]corpus{}
	for _, code := range append(codesOf(recipes), "en") {
		tokens, err := wordfreq.Read(o.wordfreq, code)
		if err != nil {
			return err
		}
		corpora[code] = newCorpus(tokens)
	}
	for _, r := range recipes {
		if err := writeList(o, r, corpora); err != nil {
			return fmt.Errorf("%s: %w", r.code, err)
		}
	}
	return nil
}

func writeList(o options, r recipe, corpora map[string]corpus) error {
	alphabet, err := game.NewAlphabet(r.letters)
	if err != nil {
		return err
	}
	headwords, err := r.readHeadwords(o.hunspell, alphabet)
	if err != nil {
		return err
	}
	frequencies := r.words(nativeTokens(r.code, corpora), alphabet)
	data, err := packed.Encode(r.code, alphabet, o.levels(frequencies, headwords))
	if err != nil {
		return err
	}
	var zipped bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression) // fails only for a bad level
	if _, err := zip.Write(data); err != nil {
		return err
	}
	if err := zip.Close(); err != nil {
		return err
	}
	folder := filepath.Join(o.out, r.code)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, r.code+".words.gz"), zipped.Bytes(), 0o644)
}
