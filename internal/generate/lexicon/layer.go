package main

import (
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/words"
)

// layer is a language's layer of data while it is put together.
type layer struct {
	lexicon.Corpus
	recipe
	text        corpus // its running text
	list        *words.List
	listWeights map[string]float32 // of the listed words, and of the variant spellings
	dictionary  dictionary
	emoji       map[string]bool    // the names and tags of emoji
	exactPicks  map[string]float64 // each word's chance under the pick model, before blending and rounding

	usual       language.Usual
	collections collections
	collected   map[string]member // by text as it is played: the member that gives its spelling
	written     map[string]string // the usual spelling of each word
}

func newLayer(r recipe, text corpus) *layer {
	l := &layer{recipe: r, text: text, listWeights: map[string]float32{}, exactPicks: map[string]float64{}, collected: map[string]member{}}
	l.Words = map[string]lexicon.Statistics{}
	return l
}

// finishLayer takes a layer that has its list and frequencies, and adds the dictionary, the collections, the picks, the
// set phrases and the spellings.
func (g generator) finishLayer(l *layer) (err error) {
	if l.dictionary, err = g.readDictionary(l.recipe); err != nil {
		return err
	}
	if l.emoji, err = readEmoji(filepath.Join(g.npm, "emojibase-data"), l.Code, l.Alphabet); err != nil {
		return err
	}
	if l.usual, err = language.ReadUsual(l.Folder); err != nil {
		return err
	}
	if err := g.gatherCollections(l); err != nil {
		return err
	}
	l.addDefined()
	if err := l.addPicks(); err != nil {
		return err
	}
	if !l.isEnglish() {
		l.addSetPhrases(g.borrow(l))
	}
	l.addCollected()
	l.addSpellings()
	return nil
}

// update changes a word's statistics. It adds the word if it is new.
func (l *layer) update(word string, change func(*lexicon.Statistics)) {
	s, found := l.Words[word]
	if !found {
		s = lexicon.Statistics{Opens: 1, Closes: 1, BackOff: 1}
	}
	change(&s)
	l.Words[word] = s
}

// addDefined marks the dictionary's words as Defined, if Wiktionary translates their main sense. It also adds the words
// that Wiktionary has and the layer lacks.
func (l *layer) addDefined() {
	for _, text := range l.dictionary.sorted() { // in order, since a phrase can add a word that is defined later
		parts, senses := wordsOf(text), l.dictionary[text]
		for _, word := range parts {
			if _, known := l.Words[word]; known || senses[0].usual {
				l.update(word, func(s *lexicon.Statistics) {
					s.Frequency = max(s.Frequency, lemmaFrequency)
					if len(parts) == 1 && senses[0].translations > 0 {
						s.Traits |= lexicon.Defined
					}
				})
			}
		}
	}
}

// rarestOf returns the frequency of the rarest of some words, capped at commonEnough. It returns 0 if a word is
// unknown.
func (l *layer) rarestOf(words []string) float64 {
	rarest := commonEnough
	for _, word := range words {
		rarest = min(rarest, l.Words[word].Frequency)
	}
	return rarest
}

// phraseWeight says how likely a set phrase is, from 0 to about 1. No source counts set phrases, so the weight is
// estimated from the phrase's rarest word and the prominence of its main sense.
func (l *layer) phraseWeight(text string) float64 {
	const emojiProminence, mostProminent = 10, 100
	prominence := 0.0
	if senses := l.dictionary[text]; senses != nil {
		prominence = senses[0].prominence()
	}
	if l.emoji[text] {
		prominence += emojiProminence
	}
	return math.Pow(l.rarestOf(wordsOf(text))/commonEnough, rarityPower) * math.Sqrt(prominence/mostProminent)
}

// addSetPhrases adds set phrases to the layer's n-grams: the phrases in weights, and the dictionary's entries and emoji
// names that have several words.
func (l *layer) addSetPhrases(weights map[string]float64) {
	for _, text := range slices.Concat(l.dictionary.sorted(), slices.Collect(maps.Keys(l.emoji))) {
		if words := wordsOf(text); len(words) > 1 && l.rarestOf(words) > 0 {
			key := strings.Join(words, " ")
			weights[key] = max(weights[key], l.phraseWeight(text))
		}
	}
	l.Ngrams = append(l.Ngrams, asCollocations(weights)...)
}
