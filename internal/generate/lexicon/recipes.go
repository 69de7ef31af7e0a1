package main

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// recipe is what the generator knows of a language whose words are counted in running text.
type recipe struct {
	code    string
	accents string // the letters beyond its alphabet, which are folded
	short   string // its words, elisions and endings that have one letter or no vowel

	// dictionary is a Hunspell file whose entries are the forms that people look up, and set as secrets.
	// Only the two most inflected languages have one.
	dictionary string
	encoding   encoding.Encoding
}

var recipes = []recipe{
	{code: "de", accents: "é", short: "s"},
	{code: "es", accents: "áéíóúü", short: "a e o u y"},
	{code: "fr", accents: "àâæçéèêëîïôœùûüÿ", short: "a y c d j l m n s t"},
	{code: "it", accents: "àèéìíòóùú", short: "a e i o c d l m n s t v"},
	{code: "nl", accents: "áàäçéèêëíïóöúüñ", short: "u n s t m z d r k"},
	{code: "pl", short: "a i o u w z", dictionary: "pl_PL.dic", encoding: charmap.ISO8859_2},
	{code: "pt", accents: "áàâãçéêíóôõúü", short: "a e o d"},
	{code: "ru", accents: "ё", short: "а б в ж и к о с у я", dictionary: "ru_RU.dic", encoding: unicode.UTF8},
}
