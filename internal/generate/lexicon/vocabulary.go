package main

import (
	"strings"

	"github.com/hangman/hangman/internal/generate/wordfreq"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/words"
)

// How the sources make up a word's frequency.
const (
	// spokenShare is the weight of Sphinx's counts beside wordfreq's, which are larger and newer.
	spokenShare = 0.3
	// rarestWord is the frequency that a word needs unless the list or another source has it too. Rarer
	// tokens are mostly slips of the pen.
	rarestWord = 2e-8
	// rarestContraction is the same for a word with an apostrophe. The player derives rarer possessives by rule.
	rarestContraction = 3e-7
	// lemmaFrequency is added for a word of a WordNet entry: a dictionary vouches for it.
	lemmaFrequency = 2e-8
)

// vocabulary returns the statistics of every word that the layer knows.
func vocabulary(list *words.List, tokens []wordfreq.Token, model *sphinxModel, lemmas []lemma) map[string]lexicon.Statistics {
	known := map[string]lexicon.Statistics{}
	add := func(word string, frequency float64) {
		s, found := known[word]
		if !found {
			s = lexicon.NewStatistics()
		}
		s.Frequency += frequency
		known[word] = s
	}

	for _, l := range lemmas {
		for _, word := range l.words {
			if _, found := known[word]; !found {
				add(word, lemmaFrequency)
			}
		}
	}
	for id, word := range model.words {
		if playable(word) {
			s := model.statistics(int32(id))
			s.Frequency = known[word].Frequency + spokenShare*s.Frequency
			known[word] = s
		}
	}
	for _, token := range tokens {
		word := list.Alphabet().Fold(token.Text)
		if !playable(word) {
			continue
		}
		rarest := rarestWord
		if strings.Contains(word, "'") {
			rarest = rarestContraction
		}
		_, found := known[word]
		if found || token.Frequency() >= rarest || list.Contains(lexicon.Symbols(list.Alphabet(), word)) {
			add(word, (1-spokenShare)*token.Frequency())
		}
	}
	return known
}
