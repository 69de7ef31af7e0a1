package main

import (
	"regexp"
	"slices"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

// startEnglish writes SCOWL's list, and notes how English is used: frequencies from wordfreq, runs of words from
// CMU Sphinx's language model, and set phrases from WordNet.
func (g generator) startEnglish(l *layer, folder string) error {
	if err := g.writeScowl(l, folder); err != nil {
		return err
	}
	l.addVocabulary(g.runningText, g.synsets.lemmas)
	variants, err := readLevels(g.scowl, variantSpellings)
	l.addVariants(variants)
	l.Ngrams = append(g.runningText.ngrams(), l.collocations(g.synsets.lemmas)...)
	return err
}

// addVariants weighs SCOWL's variant spellings as if they were listed. They stay out of the list itself, since the
// shipped networks are matched to its hash.
func (l *layer) addVariants(levels map[string]int) {
	for word, level := range levels {
		if l.listWeights[word] == 0 {
			l.listWeights[word] = packed.Weight(level)
			l.update(word, func(s *lexicon.Statistics) { s.VariantWeight = packed.Weight(level) })
		}
	}
}

// startCounted starts the layer of a language other than English. It writes the heaviest words of the language's
// running text as its list, and records their frequencies.
func (g generator) startCounted(l *layer, folder string) error {
	const step = 0.4 // nats: see pickStep
	headwords, err := l.readHeadwords(g.hunspell)
	if err != nil {
		return err
	}
	frequencies := l.words(l.text.nativeTokens(l.Code, g.references))
	levels := levelsOf(frequencies, headwords)
	for word := range levels {
		l.update(word, func(s *lexicon.Statistics) { s.Frequency = rounded(frequencies[word], step) })
	}
	return l.writeList(folder, levels)
}

var wordShape = regexp.MustCompile(`^[a-z]+('[a-z]+)*$`)

// playable reports whether every token is an English word that the layer can store: a–z, with apostrophes only inside.
func playable(tokens ...string) bool {
	return !slices.ContainsFunc(tokens, func(text string) bool { return len(text) > lexicon.MaxLength || !wordShape.MatchString(text) })
}
