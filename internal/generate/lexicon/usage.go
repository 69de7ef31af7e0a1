package main

import (
	"regexp"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/words"
)

// englishUsage returns the data file of English: frequencies from wordfreq, runs of words from CMU Sphinx's
// language model, and set phrases from WordNet.
func (g generator) englishUsage(list *words.List) ([]byte, error) {
	model, err := readSphinx(g.sphinx)
	if err != nil {
		return nil, err
	}
	lemmas, err := readWordNet(g.wordnet)
	if err != nil {
		return nil, err
	}
	known := vocabulary(list, g.corpora[list.Language()].tokens, model, lemmas)
	return lexicon.Encode(list, lexicon.Corpus{Words: known, Ngrams: append(model.ngrams(), collocations(lemmas, known)...)}), nil
}

var wordShape = regexp.MustCompile(`^[a-z]+('[a-z]+)*$`)

// playable reports whether a token is one word of a board, as the layer stores words.
func playable(token string) bool {
	return len(token) <= lexicon.MaxLength && wordShape.MatchString(token)
}
