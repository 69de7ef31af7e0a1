package main

import (
	"cmp"
	"math"
	"regexp"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words"
)

// startEnglish writes SCOWL's list, and notes how English is used: frequencies from wordfreq, runs of words from
// CMU Sphinx's language model, and set phrases from WordNet.
func (g generator) startEnglish(l *layer, folder string) (err error) {
	if l.list, err = g.writeScowl(l.recipe, folder); err != nil {
		return err
	}
	lemmas := g.synsets.lemmas
	l.Words = vocabulary(l.list, l.text.tokens, g.speech, lemmas)
	err = g.addVariants(l.list, l.Words)
	l.Ngrams = append(g.speech.ngrams(), collocations(lemmas, l.Words)...)
	return err
}

// addVariants weighs SCOWL's variant spellings as if they were listed. They stay out of the list itself, since the
// shipped networks are matched to its hash.
func (g generator) addVariants(list *words.List, known map[string]lexicon.Statistics) error {
	levels, err := readLevels(g.scowl, variantSpellings)
	for word, level := range levels {
		if list.Contains(lexicon.Symbols(list.Alphabet(), word)) {
			continue
		}
		s := cmp.Or(known[word], lexicon.NewStatistics())
		s.VariantWeight = math.Exp2(-float64(level) / packed.LevelsPerHalving)
		known[word] = s
	}
	return err
}

// startCounted writes the heaviest words of a language's running text as its list, and notes their frequencies.
func (g generator) startCounted(l *layer, folder string) error {
	const step = 0.4 // nats: see pickStep
	headwords, err := l.readHeadwords(g.hunspell)
	if err != nil {
		return err
	}
	frequencies := l.words(l.text.nativeTokens(l.Code, g.references))
	levels := g.levels(frequencies, headwords)
	l.Words = map[string]lexicon.Statistics{}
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
