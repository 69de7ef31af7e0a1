package language

import _ "embed" // for the English data

// The words beside apostrophes and the endings of plurals are model-labelled.

// englishData is written by `make lexicons`, from the sources that NOTICE credits. The other languages' layers
// come with their lists.
//
//go:embed english.bin
var englishData string

// builtin holds the built-in languages by their codes, each with its layer if its list has none.
var builtin = map[string]struct {
	rules Rules
	layer string
}{
	"en": {english, englishData},
	"de": {rules: counted("e> en> n> er> s> se> nen> en>um en>a", Elision{Clitic: "s n ne nen", Bound: "s"},
		Keyboard{"a-zäöüß", "ß has its own key"}, Keyboard{"a-z", "ä, ö and ü are written ae, oe and ue"})},
	"es": {rules: counted("s> es> ces>z", Elision{}, Keyboard{"a-zñáéíóúü", ownKeys})},
	"fr": {rules: counted("s> x> aux>al aux>ail", Elision{
		Elided: "c d j l m n s t qu aujourd entr jusqu lorsqu presqu prud puisqu quelqu quoiqu",
		Bound:  "c d j l m n s t qu aujourd jusqu lorsqu presqu puisqu quelqu quoiqu",
	}, Keyboard{"a-zàâçéèêëîïôùûü", ownKeys})},
	"it": {rules: counted("i>o i>e i>a i>io e>a hi>o he>a e>ia", Elision{
		Elided: "c d l m n s t v un all alcun anch bell buon ch ciascun coll com cos dall dell dev dov foss gl grand mezz " +
			"nell nessun nient qual qualcos qualcun quand quant quell quest sant senz sott sull trent tutt vent",
		Bound: "c d l m n s t v all anch cos dall dell dov nell quell quest sant senz sull tutt",
	}, Keyboard{"a-zàèéìòù", ownKeys})},
	"nl": {rules: counted("en> n> s> 's> eren> ven>f zen>s ssen>s tten>t ppen>p kken>k llen>l mmen>m nnen>n ggen>g "+
		"omen>oom oten>oot open>oop oren>oor olen>ool onen>oon aten>aat aren>aar alen>aal anen>aan apen>aap aken>aak eren>eer elen>eel enen>een uren>uur",
		Elision{Clitic: "s t n r k m tje tjes er ers", Bound: "s t n r k m z d"})}, //nolint:misspell // Dutch
	"pl": {rules: counted("y> i> e> owie> y>a i>a e>a a>o a>e a>um ęta>ę ki>ek ce>iec nie>ń", Elision{}, Keyboard{"a-z", "accents are left off"})},
	"pt": {rules: counted("s> es> oes>ao aes>ao is>l is>il ns>m", Elision{Elided: "d", Bound: "d"}, Keyboard{"a-záàâãçéêíóôõú", ownKeys})},
	"ru": {rules: counted("ы> и> а> ы>а и>а и>я и>ь и>й а>о я>е ья>о ки>ок цы>ец", Elision{}, Keyboard{"а-яё", "ё has its own key"})},
}

const ownKeys = "accented letters have their own keys"

// anyList is the rules for a list of which nothing is known.
var anyList = Rules{
	Usual:  "in the word list four times in five, and otherwise spelled like its words",
	Shares: "any",
}

// counted returns the rules of a language whose list was counted in running text.
func counted(plurals Plurals, elision Elision, keyboards ...Keyboard) Rules {
	return Rules{
		Usual:     "an ordinary word or phrase of the language, or now and then a name or a new word",
		Shares:    "counted",
		Keyboards: keyboards,
		Plurals:   plurals,
		Elision:   elision,
	}
}

var english = Rules{
	Usual:   "ordinary English, or now and then a name or a new word",
	Shares:  "english",
	Clitics: []Clitic{{"s", 1e-2}, {"ll", 1e-5}, {"d", 1e-5}, {"ve", 1e-6}, {"re", 1e-6}},
	Plurals: "s> es> ies>y ves>f ves>fe men>man ren> i>us a>um eeth>ooth eet>oot eese>oose ice>ouse",
	Signs:   map[rune]string{'&': "and"},
}
