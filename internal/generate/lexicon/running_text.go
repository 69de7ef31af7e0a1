package main

import "github.com/hangman/hangman/internal/lexicon"

// Which n-grams are worth their bytes.
const (
	// A pair or triple is kept if its lift is at least this high. The lift is how many times likelier the n-gram makes
	// its last word than backing off does.
	minPairLift   = 1.6
	minTripleLift = 6
)

// The marks around a sentence.
const sentenceStart, sentenceEnd = "<s>", "</s>"

// after returns the chance of a word, given the one before.
func (m *sphinxModel) after(before, word string) float64 {
	if chance, found := m.pairs[[2]string{before, word}]; found {
		return chance
	}
	return m.backOffs[before] * m.chances[word]
}

func (m *sphinxModel) statistics(word string) lexicon.Statistics {
	return lexicon.Statistics{
		Frequency: m.chances[word],
		Opens:     m.after(sentenceStart, word) / m.chances[word],
		Closes:    m.after(word, sentenceEnd) / m.chances[sentenceEnd],
		BackOff:   m.backOffs[word],
	}
}

// ngrams returns the pairs and triples. Each one's weight is the chance that it adds to what shorter n-grams give.
func (m *sphinxModel) ngrams() (ngrams []lexicon.Ngram) {
	add := func(words []string, weight float64) {
		if playable(words...) {
			ngrams = append(ngrams, lexicon.Ngram{Source: lexicon.RunningText, Words: words, Weight: weight})
		}
	}
	for p, chance := range m.pairs {
		if backedOff := m.backOffs[p[0]] * m.chances[p[1]]; chance >= minPairLift*backedOff {
			add(p[:], chance-backedOff)
		}
	}
	for t, chance := range m.triples {
		if backedOff := m.after(t[1], t[2]); chance >= minTripleLift*backedOff {
			add(t[:], m.after(t[0], t[1])*(chance-backedOff))
		}
	}
	return ngrams
}
