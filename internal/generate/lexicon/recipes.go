package main

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// recipe is what the generator knows of a language.
type recipe struct {
	code         string
	iso          string // its code in the wordnets
	wordnet      string // the folder of a larger wordnet, if it has one under a fitting licence
	capitalNouns bool   // as German writes them
	accents      string // the letters beyond its alphabet, which are folded
	short        string // its words, elisions and endings that have one letter or no vowel

	// hunspell is a dictionary whose entries are the forms that people look up, and set as secrets.
	// Only the two most inflected languages have one.
	hunspell string
	encoding encoding.Encoding
}

var english = recipe{code: "en", iso: "eng"}

// recipes are those of the languages whose words are counted in running text.
var recipes = []recipe{
	{code: "de", iso: "deu", capitalNouns: true, accents: "é", short: "s"},
	{code: "es", iso: "spa", wordnet: "mcr", accents: "áéíóúü", short: "a e o u y"},
	{code: "fr", iso: "fra", accents: "àâæçéèêëîïôœùûüÿ", short: "a y c d j l m n s t"},
	{code: "it", iso: "ita", wordnet: "ita", accents: "àèéìíòóùú", short: "a e i o c d l m n s t v"},
	{code: "nl", iso: "nld", wordnet: "nld", accents: "áàäçéèêëíïóöúüñ", short: "u n s t m z d r k"},
	{code: "pl", iso: "pol", wordnet: "pol", short: "a i o u w z", hunspell: "pl_PL.dic", encoding: charmap.ISO8859_2},
	{code: "pt", iso: "por", wordnet: "por", accents: "áàâãçéêíóôõúü", short: "a e o d"},
	{code: "ru", iso: "rus", accents: "ё", short: "а б в ж и к о с у я", hunspell: "ru_RU.dic", encoding: unicode.UTF8},
}

// wordnets returns the files of the language's dictionaries, below NLTK's folder of corpora.
func (r recipe) wordnets() []string {
	paths := []string{"extended_omw/wikt/wn-wikt-" + r.iso + ".tab", "extended_omw/cldr/wn-cldr-" + r.iso + ".tab"}
	if r.wordnet != "" {
		paths = append(paths, "omw-1.4/"+r.wordnet+"/wn-data-"+r.iso+".tab")
	}
	return paths
}
