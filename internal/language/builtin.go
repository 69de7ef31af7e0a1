package language

import _ "embed" // for the English data

// The numbers in this file were set by hand, by paired games on secrets that people set: each ease by
// how often those were won, and the rest by wins and misses. The words beside apostrophes are
// model-labelled.

// englishData is written by `make lexicons`, from the sources that NOTICE credits.
//
//go:embed english.bin
var englishData string

// builtin holds the built-in languages by their codes, each with its lexicon's data file if it has one.
var builtin = map[string]struct {
	rules Rules
	data  string
}{
	"en": {english, englishData},
	"de": {rules: counted(eased(0.1), byFrequency, Elision{Clitic: "s n ne nen", Bound: "s"})},
	"es": {rules: counted(eased(0.7), byFrequency, Elision{})},
	"fr": {rules: counted(eased(0.8), byFrequency, Elision{
		Elided: "c d j l m n s t qu aujourd entr jusqu lorsqu presqu prud puisqu quelqu quoiqu",
		Bound:  "c d j l m n s t qu aujourd jusqu lorsqu presqu puisqu quelqu quoiqu",
	})},
	"it": {rules: counted(eased(0.55), byFrequency, Elision{
		Elided: "c d l m n s t v un all alcun anch bell buon ch ciascun coll com cos dall dell dev dov foss gl grand mezz " +
			"nell nessun nient qual qualcos qualcun quand quant quell quest sant senz sott sull trent tutt vent",
		Bound: "c d l m n s t v all anch cos dall dell dov nell quell quest sant senz sull tutt",
	})},
	"nl": {rules: counted(eased(0.8), eased(0.8), Elision{Clitic: "s t n r k m tje tjes er ers", Bound: "s t n r k m z d"})}, //nolint:misspell // Dutch
	"pl": {rules: counted(eased(0.15), eased(0.25), Elision{})},
	"pt": {rules: counted(eased(0.4), byFrequency, Elision{Elided: "d", Bound: "d"})},
	"ru": {rules: counted(eased(0.2), eased(0.5), Elision{})},
}

// anyList is the rules for a list of which nothing is known.
var anyList = Rules{
	Usual:    "in the word list four times in five, and otherwise spelled like its words",
	Mixtures: Mixtures{Alone: byWeight, Tricky: byWeight, InPhrase: byWeight},
}

var byWeight = Mixture{List: 0.8, ListPower: 1, MadeUp: 0.2}

// eased returns byWeight with a [Mixture.Ease].
func eased(ease float64) Mixture {
	m := byWeight
	m.Ease = ease
	return m
}

// The other languages' lists were counted from running text, and weigh a word by the root of its frequency.
// The words of a phrase mostly follow frequency more closely than that. They do not in Polish and Russian, whose
// lists favour dictionary forms, nor in Dutch, whose phrases hold many compounds and names.
var byFrequency = Mixture{List: 0.92, ListPower: 1.4, MadeUp: 0.08}

// counted returns the rules of one of those languages.
func counted(alone, inPhrase Mixture, elision Elision) Rules {
	return Rules{
		Usual:    "an ordinary word or phrase of the language, or now and then a name or a new word",
		Mixtures: Mixtures{Alone: alone, Tricky: byWeight, InPhrase: inPhrase},
		Elision:  elision,
	}
}

// A word that is set alone is picked from all that the setter knows, and a tricky one from further afield,
// while the words of a phrase follow usage. Real phrases are titles and names more often than sentences, so
// no link trusts running text fully.
var english = Rules{
	Usual: "ordinary English, or now and then a name or a new word",
	Mixtures: Mixtures{
		Alone:    Mixture{List: 0.7, ListPower: 1.25, Usage: 0.22, UsagePower: 0.5, MadeUp: 0.08, NewWords: true},
		Tricky:   Mixture{List: 0.9, ListPower: 0.7, Usage: 0.05, UsagePower: 0.7, MadeUp: 0.05},
		InPhrase: Mixture{List: 0.1, ListPower: 1, Usage: 0.87, UsagePower: 0.8, MadeUp: 0.03, NewWords: true},
	},
	Links:   Links{Pair: 0.7, Triple: 0.5, Collocation: 0.1, Opens: 0.3, Closes: 0.6},
	Clitics: []Clitic{{"s", 1e-2}, {"ll", 1e-5}, {"d", 1e-5}, {"ve", 1e-6}, {"re", 1e-6}},
	Signs:   map[rune]string{'&': "and"},
}
