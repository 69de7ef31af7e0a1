package main

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/lexicon"
)

// WordNet does not say how common a collocation is, so its weight is estimated from the frequencies of its words.
const (
	// A collocation's weight is the frequency of its rarest word to the power of rarityPower. Above
	// commonEnough, a word's frequency says nothing more about the phrase.
	rarityPower  = 0.5
	commonEnough = 1e-5
	// attestedBonus multiplies the weight of a collocation that occurs in WordNet's own corpus.
	attestedBonus = 3
	// inflectedShare is the weight of each inflected form, relative to the dictionary form.
	inflectedShare = 0.25
	// rarestInflection is the lowest frequency at which a guessed inflection counts as a real word.
	rarestInflection = 1e-7
)

// collocations returns the lemmas of several words, and their inflected forms.
func (l *layer) collocations(lemmas []lemma) []lexicon.Ngram {
	weights := map[string]float64{}
	add := func(words []string, weight float64) { weights[strings.Join(words, " ")] += weight }
	for _, entry := range lemmas {
		if len(entry.words) < 2 || len(entry.words) > lexicon.MaxWords || entry.words[0] == "genus" {
			continue
		}
		weight := math.Pow(l.rarestOf(entry.words), rarityPower)
		if entry.attested {
			weight *= attestedBonus
		}
		add(entry.words, weight)
		for at, word := range entry.words {
			for _, form := range entry.inflections(at) {
				if form != word && l.Words[form].Frequency >= rarestInflection {
					add(slices.Concat(entry.words[:at], []string{form}, entry.words[at+1:]), inflectedShare*weight)
				}
			}
		}
	}
	return asCollocations(weights)
}

// asCollocations turns the weights of phrases, with spaces between their words, into chances.
func asCollocations(weights map[string]float64) (ngrams []lexicon.Ngram) {
	texts, total := slices.Sorted(maps.Keys(weights)), 0.0
	for _, text := range texts {
		total += weights[text]
	}
	for _, text := range texts {
		ngrams = append(ngrams, lexicon.Ngram{Source: lexicon.Collocations, Words: strings.Fields(text), Weight: weights[text] / total})
	}
	return ngrams
}

// inflections guesses the inflected forms of the lemma's word at an index. Not all the guesses are real words.
func (l lemma) inflections(at int) []string {
	word := l.words[at]
	switch {
	case word == "one's":
		return []string{"my", "your", "his", "her"}
	case l.partOfSpeech == "noun" && at == len(l.words)-1:
		return withS(word)
	case l.partOfSpeech == "verb" && at == 0:
		stem, doubled := strings.TrimSuffix(word, "e"), word+word[len(word)-1:]
		return append(withS(word), stem+"ed", stem+"ing", doubled+"ed", doubled+"ing")
	}
	return nil
}

func withS(word string) []string {
	if stem, found := strings.CutSuffix(word, "y"); found {
		return []string{word + "s", stem + "ies"}
	}
	if strings.HasSuffix(word, "h") || strings.HasSuffix(word, "s") || strings.HasSuffix(word, "x") {
		return []string{word + "s", word + "es"}
	}
	return []string{word + "s"}
}
