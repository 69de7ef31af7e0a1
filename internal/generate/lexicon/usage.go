package main

import (
	"cmp"
	"math"
	"path/filepath"
	"regexp"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words"
)

// englishUsage returns how English is used: frequencies from wordfreq, runs of words from CMU Sphinx's
// language model, and set phrases from WordNet.
func (g generator) englishUsage(list *words.List) (lexicon.Corpus, error) {
	lemmas, err := readWordNet(filepath.Join(g.nltk, "wordnet"))
	if err != nil {
		return lexicon.Corpus{}, err
	}
	known := vocabulary(list, g.corpora[list.Language()].tokens, g.speech, lemmas)
	if err := g.addVariants(list, known); err != nil {
		return lexicon.Corpus{}, err
	}
	return lexicon.Corpus{Words: known, Ngrams: append(g.speech.ngrams(), collocations(lemmas, known)...)}, nil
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

// countedUsage returns the frequencies of the words of a list that was counted in running text.
func countedUsage(list *words.List, frequencies map[string]float64) lexicon.Corpus {
	const step = 0.4 // nats: see pickStep
	usage := lexicon.Corpus{Words: map[string]lexicon.Statistics{}}
	for i := range list.Len() {
		word, s := list.Alphabet().Spell(list.Word(i)), lexicon.NewStatistics()
		s.Frequency = rounded(frequencies[word], step)
		usage.Words[word] = s
	}
	return usage
}

var wordShape = regexp.MustCompile(`^[a-z]+('[a-z]+)*$`)

// playable reports whether a token is one word of a board, as the layer stores words.
func playable(token string) bool {
	return len(token) <= lexicon.MaxLength && wordShape.MatchString(token)
}
