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
	listWeights map[string]float32 // those of the variant spellings too
	dictionary  dictionary
	emoji       map[string]bool    // their names and tags
	exactPicks  map[string]float64 // before they are rounded

	usual       language.Usual
	collections collections
	collected   map[string]member // the one that says how to write each text, by how that is played
	written     map[string]string // the usual spelling of each word
}

func newLayer(r recipe, text corpus) *layer {
	l := &layer{recipe: r, text: text, listWeights: map[string]float32{}, exactPicks: map[string]float64{}, collected: map[string]member{}}
	l.Words = map[string]lexicon.Statistics{}
	return l
}

// finishLayer adds what a language's words mean to how they are used.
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

// addDefined marks the dictionary's words. It adds those that Wiktionary vouches for, though the list lacks them.
func (l *layer) addDefined() {
	for _, text := range l.dictionary.sorted() { // in order, since a phrase can add a word that is defined later
		parts, meanings := wordsOf(text), l.dictionary[text]
		for _, word := range parts {
			if _, known := l.Words[word]; known || meanings[0].usual {
				l.update(word, func(s *lexicon.Statistics) {
					s.Frequency = max(s.Frequency, lemmaFrequency)
					if len(parts) == 1 && meanings[0].translations > 0 {
						s.Traits |= lexicon.Defined
					}
				})
			}
		}
	}
}

// rarestOf returns the frequency of the rarest of some words, or 0 if one is not known.
func (l *layer) rarestOf(words []string) float64 {
	rarest := commonEnough
	for _, word := range words {
		rarest = min(rarest, l.Words[word].Frequency)
	}
	return rarest
}

// phraseWeight says how likely a set phrase is, from 0 to about 1. No source counts them, so its words and its
// sense must tell.
func (l *layer) phraseWeight(text string) float64 {
	const emojiProminence, mostProminent = 10, 100
	prominence := 0.0
	if meanings := l.dictionary[text]; meanings != nil {
		prominence = meanings[0].prominence()
	}
	if l.emoji[text] {
		prominence += emojiProminence
	}
	return math.Pow(l.rarestOf(wordsOf(text))/commonEnough, rarityPower) * math.Sqrt(prominence/mostProminent)
}

// addSetPhrases links the words of the dictionary's and the emoji's names of several words, and of those
// that have weights already.
func (l *layer) addSetPhrases(weights map[string]float64) {
	for _, text := range slices.Concat(l.dictionary.sorted(), slices.Collect(maps.Keys(l.emoji))) {
		if words := wordsOf(text); len(words) > 1 && l.rarestOf(words) > 0 {
			key := strings.Join(words, " ")
			weights[key] = max(weights[key], l.phraseWeight(text))
		}
	}
	l.Ngrams = append(l.Ngrams, asCollocations(weights)...)
}
