package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
)

// nameFame multiplies the fame of a name, since names are seldom set without their category. It was set by hand.
const nameFame = 0.5

// leastFame is the lowest fame for which a member is worth its bytes in the layer.
const leastFame = 0.04

// addCollected adds the members' words to the layer, and makes them likelier picks and set phrases.
// The collections say what people set even when no category is told.
func (l *layer) addCollected() {
	single, phrases := map[string]float64{}, map[string]float64{}
	for _, c := range l.collections {
		for _, m := range c.members {
			words := l.boardWords(m.text)
			if m.fame < leastFame || len(words) > lexicon.MaxWords {
				continue
			}
			l.addWordsOf(m, words)
			if l.isName(m.text) {
				m.fame *= nameFame
			}
			if len(words) == 1 {
				single[words[0]] += m.fame
			} else {
				phrases[strings.Join(words, " ")] += m.fame
			}
		}
	}
	total, share := sumOf(single), l.blend().collectedPicks
	for word, s := range l.Words {
		s.Pick = rounded((1-share)*s.Pick+share*single[word]/total, pickStep)
		l.Words[word] = s
	}
	l.mixCollocations(phrases)
}

// boardWords cuts a text into words as the player cuts its board.
func (l *layer) boardWords(text string) (words []string) {
	played := l.Alphabet.Fold(text)
	if !l.isEnglish() {
		return wordsOf(played)
	}
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(played, "&", " and "), func(r rune) bool { return !game.IsLetter(r) && r != '\'' }) {
		if word = strings.Trim(word, "'"); playable(word) {
			words = append(words, word)
		}
	}
	return words
}

// addWordsOf adds a member's words to the layer if they are new, and records the member's spelling.
func (l *layer) addWordsOf(m member, words []string) {
	for _, word := range words {
		l.update(word, func(s *lexicon.Statistics) {
			s.Frequency = max(s.Frequency, lemmaFrequency)
			if len(words) == 1 {
				s.Traits |= lexicon.Defined
			}
		})
	}
	played := l.Alphabet.Fold(m.text)
	known := l.collected[played]
	if known.text == "" || l.isName(known.text) && (!l.isName(m.text) || m.fame > known.fame) {
		l.collected[played] = m
	}
}

// mixCollocations mixes the collections' phrases into the layer's set phrases, with the share that [blend] gives them.
func (l *layer) mixCollocations(phrases map[string]float64) {
	total, share := sumOf(phrases), l.blend().collectedPhrases
	for text := range phrases {
		phrases[text] *= share / total
	}
	for _, n := range l.Ngrams {
		if n.Source == lexicon.Collocations {
			phrases[strings.Join(n.Words, " ")] += (1 - share) * n.Weight
		}
	}
	l.Ngrams = slices.DeleteFunc(l.Ngrams, func(n lexicon.Ngram) bool { return n.Source == lexicon.Collocations })
	l.Ngrams = append(l.Ngrams, asCollocations(phrases)...)
}

// sumOf adds weights in the order of their keys, so that rounding is the same on every run. It never returns 0.
func sumOf(weights map[string]float64) (total float64) {
	for _, text := range slices.Sorted(maps.Keys(weights)) {
		total += weights[text]
	}
	return max(total, leastFame)
}
