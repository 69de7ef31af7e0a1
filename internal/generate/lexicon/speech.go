package main

import "github.com/hangman/hangman/internal/lexicon"

// What is worth its bytes.
const (
	// A pair or triple is kept if it makes its last word at least so many times likelier than backing off does.
	minPairLift   = 1.6
	minTripleLift = 6
)

// after returns the chance of a word, given the one before.
func (m *sphinxModel) after(before, word int32) float64 {
	if chance, found := m.pairs[pair{before, word}]; found {
		return chance
	}
	return m.backOffs[before] * m.chances[word]
}

func (m *sphinxModel) statistics(word int32) lexicon.Statistics {
	return lexicon.Statistics{
		Frequency: m.chances[word],
		Opens:     m.after(m.start, word) / m.chances[word],
		Closes:    m.after(word, m.end) / m.chances[m.end],
		BackOff:   m.backOffs[word],
	}
}

// ngrams returns the pairs and triples, each with the chance that it adds to the shorter ones'.
func (m *sphinxModel) ngrams() (ngrams []lexicon.Ngram) {
	isWord := make([]bool, len(m.words))
	for i, word := range m.words {
		isWord[i] = playable(word)
	}
	add := func(weight float64, numbers ...int32) {
		n := lexicon.Ngram{Source: lexicon.Speech, Weight: weight}
		for _, number := range numbers {
			if !isWord[number] {
				return
			}
			n.Words = append(n.Words, m.words[number])
		}
		ngrams = append(ngrams, n)
	}
	for p, chance := range m.pairs {
		if backedOff := m.backOffs[p[0]] * m.chances[p[1]]; chance >= minPairLift*backedOff {
			add(chance-backedOff, p[:]...)
		}
	}
	for _, t := range m.triples {
		if backedOff := m.after(t.words[1], t.words[2]); t.chance >= minTripleLift*backedOff {
			add(m.after(t.words[0], t.words[1])*(t.chance-backedOff), t.words[:]...)
		}
	}
	return ngrams
}
