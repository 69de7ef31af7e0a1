package main

import (
	"math"
	"regexp"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
)

// startEnglish writes SCOWL's list, and notes how English is used: frequencies from wordfreq, runs of words from
// CMU Sphinx's language model, and set phrases from WordNet.
func (g generator) startEnglish(l *layer, folder string) (err error) {
	if l.list, err = g.writeScowl(l.recipe, folder); err != nil {
		return err
	}
	l.addVocabulary(g.speech, g.synsets.lemmas)
	variants, err := readLevels(g.scowl, variantSpellings)
	l.addVariants(variants)
	l.Ngrams = append(g.speech.ngrams(), collocations(g.synsets.lemmas, l.Words)...)
	return err
}

// addVariants weighs SCOWL's variant spellings as if they were listed. They stay out of the list itself, since the
// shipped networks are matched to its hash.
func (l *layer) addVariants(levels map[string]int) {
	for word, level := range levels {
		if !l.isListed(word) {
			l.update(word, func(s *lexicon.Statistics) { s.VariantWeight = math.Exp2(-float64(level) / packed.LevelsPerHalving) })
		}
	}
}

func (l *layer) isListed(word string) bool { return l.list.Contains(lexicon.Symbols(l.Alphabet, word)) }

// startCounted writes the heaviest words of a language's running text as its list, and notes their frequencies.
func (g generator) startCounted(l *layer, folder string) error {
	const step = 0.4 // nats: see pickStep
	headwords, err := l.readHeadwords(g.hunspell)
	if err != nil {
		return err
	}
	frequencies := l.words(l.text.nativeTokens(l.Code, g.references))
	levels := g.levels(frequencies, headwords)
	for word := range levels {
		l.update(word, func(s *lexicon.Statistics) { s.Frequency = rounded(frequencies[word], step) })
	}
	l.list, err = l.writeList(folder, levels)
	return err
}

var wordShape = regexp.MustCompile(`^[a-z]+('[a-z]+)*$`)

// playable reports whether a token is one word of a board, as the layer stores words.
func playable(token string) bool {
	return len(token) <= lexicon.MaxLength && wordShape.MatchString(token)
}
