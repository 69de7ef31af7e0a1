package main

import (
	"strings"

	"github.com/hangman/hangman/internal/lexicon"
)

// How the sources make up a word's frequency.
const (
	// spokenShare is the weight of Sphinx's counts. The rest goes to wordfreq's counts, which are larger and newer.
	spokenShare = 0.3
	// rarestWord is the frequency that a word needs unless the list or another source has it too. Rarer
	// tokens are mostly slips of the pen.
	rarestWord = 2e-8
	// rarestContraction replaces rarestWord for a word with an apostrophe. The solver derives rarer possessives by
	// rule.
	rarestContraction = 3e-7
	// lemmaFrequency is the base frequency of a word that a dictionary or a collection has, even if no corpus has it.
	lemmaFrequency = 2e-8
)

// addVocabulary adds the statistics of every English word that a source knows.
func (l *layer) addVocabulary(model *sphinxModel, lemmas []lemma) {
	for _, entry := range lemmas {
		for _, word := range entry.words {
			l.update(word, func(s *lexicon.Statistics) { s.Frequency = lemmaFrequency })
		}
	}
	for word := range model.chances {
		if playable(word) {
			s := model.statistics(word)
			s.Frequency = l.Words[word].Frequency + spokenShare*s.Frequency
			l.Words[word] = s
		}
	}
	for _, t := range l.text.tokens {
		word := l.Alphabet.Fold(t.text)
		if !playable(word) {
			continue
		}
		rarest := rarestWord
		if strings.Contains(word, "'") {
			rarest = rarestContraction
		}
		_, found := l.Words[word]
		if found || t.frequency >= rarest {
			l.update(word, func(s *lexicon.Statistics) { s.Frequency += (1 - spokenShare) * t.frequency })
		}
	}
}
