package main

import (
	"slices"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/senses"
)

// unsettableSenses are not for a game in a school, nor are their kinds. The choice is model-labelled.
const unsettableSenses = `weapon weaponry ammunition explosive_device explosive instrument_of_punishment instrument_of_execution
	instrument_of_torture correctional_institution whorehouse corpse coffin burial_chamber cemetery shackle noose
	drug tobacco alcohol poison toxin reproductive_organ genitalia body_substance body_waste excretory_organ orifice
	buttocks breast:2 nipple undergarment contraceptive microorganism military_vehicle
	erectile_organ penis vagina uterus gland fetus grave:2 gravestone vibrator bitch:4`

// concreteFields are the lexicographer files of animals, made things, the body, food, natural objects, weather, plants,
// shapes and materials.
var concreteFields = []int{5, 6, 8, 13, 17, 19, 20, 25, 27}

// An everyday thing has a word in many languages, and its word is not rare.
const (
	minSettableTranslations = 20
	minSettableFrequency    = 1e-6
	minSettablePick         = 5e-5
	// A commoner word nearly always has another sense as well.
	maxSettableFrequency = 3e-4
)

// markSettable marks the words that a host may set: the names of everyday things, in their dictionary form.
func (l *layer) markSettable(unsettable map[senses.Sense]bool) {
	isUnfit := func(m meaning) bool {
		return m.isNoun && unsettable[m.sense] && (m.usual && m.translations > 2 || m.prominence() >= minSettableTranslations/2)
	}
	for word, meanings := range l.dictionary {
		main, s := meanings[0], l.Words[word]
		isName := main.isInstance || !l.capitalNouns && isCapital(main.written)
		isEveryday := main.usual && main.translations >= minSettableTranslations && slices.Contains(concreteFields, main.field)
		isCommon := l.listWeights[word] > 0 && minSettableFrequency <= s.Frequency && s.Frequency <= maxSettableFrequency
		if isEveryday && isCommon && !isName && !slices.ContainsFunc(meanings, isUnfit) && s.Pick >= minSettablePick {
			l.update(word, func(s *lexicon.Statistics) { s.Traits |= lexicon.Settable })
		}
	}
}
