package main

import (
	"cmp"
	"math"
	"strings"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
)

// People everywhere set the same names and titles: "van gogh", "kung fu", "doctor who". The other languages'
// dictionaries have few of these, so each language borrows them from English sources. The frequencies of a name's words
// in a language show whether that language uses the name.

const (
	// minLift is how many times more often than by chance two English words must stand together to be a name.
	minLift = 150
	// mostBorrowed is how many phrases a language takes.
	mostBorrowed = 25_000
	// nameShare is about how many of the uses of a name's rarest word are in that name.
	nameShare = 0.04
	// borrowedWeight is the weight of a borrowed phrase whose frequency is commonEnough or more. Compare
	// [layer.phraseWeight].
	borrowedWeight = 0.5
)

// englishNames returns pairs of English words that belong together, and WordNet's names, each with its frequency.
func (g generator) englishNames() map[string]float64 {
	names, m := map[string]float64{}, g.runningText
	for p, chance := range m.pairs {
		if chance >= minLift*m.chances[p[1]] {
			names[p[0]+" "+p[1]] = m.chances[p[0]] * chance
		}
	}
	for _, s := range g.synsets.nouns {
		for _, written := range s.words {
			words, rarest := wordsOf(strings.ToLower(written)), commonEnough
			for _, word := range words {
				rarest = min(rarest, g.references[languages.English].frequency[word])
			}
			isName := s.isInstance && s.field != placesField || isCapital(written) && s.translations > 0
			if key := strings.Join(words, " "); isName && len(words) > 1 {
				names[key] = max(names[key], nameShare*rarest)
			}
		}
	}
	return names
}

// placesField is WordNet's lexicographer file of places. Most places are not borrowed, since each language
// names them in its own way.
const placesField = 15

// borrow returns the weights of the English names that a language uses most. It adds any new words of the names to the
// layer.
func (g generator) borrow(l *layer) map[string]float64 {
	here, inEnglish := l.text.frequency, g.references[languages.English].frequency
	frequencies := map[string]float64{}
	for name, frequency := range g.names {
		share := 1.0 // of the name's use in English
		for word := range strings.FieldsSeq(name) {
			share = min(share, here[word]/cmp.Or(inEnglish[word], 1))
		}
		if share > 0 && isPlayable(name, l.Alphabet) && !strings.ContainsAny(name, "'-") {
			frequencies[name] = share * frequency
		}
	}
	weights := map[string]float64{}
	for _, name := range heaviest(frequencies, mostBorrowed) {
		weights[name] = borrowedWeight * math.Pow(min(frequencies[name]/commonEnough, 1), rarityPower)
		for word := range strings.FieldsSeq(name) {
			l.update(word, func(s *lexicon.Statistics) { s.Frequency = cmp.Or(s.Frequency, here[word]) })
		}
	}
	return weights
}
