package main

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// recipe is what the tool knows of a language.
type recipe struct {
	code    string
	letters string // those that its Hangman is played with
	accents string // its other letters, which are folded
	short   string // its words, elisions and endings that have one letter or no vowel

	// dictionary is a Hunspell file whose entries are the forms that people look up, and set as secrets.
	// Only the two most inflected languages have one.
	dictionary string
	encoding   encoding.Encoding
}

const latin = "abcdefghijklmnopqrstuvwxyz"

var recipes = []recipe{
	{code: "de", letters: latin + "äöü", accents: "é", short: "s"},
	{code: "es", letters: latin + "ñ", accents: "áéíóúü", short: "a e o u y"},
	{code: "fr", letters: latin, accents: "àâæçéèêëîïôœùûüÿ", short: "a y c d j l m n s t"},
	{code: "it", letters: latin, accents: "àèéìíòóùú", short: "a e i o c d l m n s t v"},
	{code: "nl", letters: latin, accents: "áàäçéèêëíïóöúüñ", short: "u n s t m z d r k"},
	{code: "pl", letters: latin + "ąćęłńóśźż", short: "a i o u w z", dictionary: "pl_PL.dic", encoding: charmap.ISO8859_2},
	{code: "pt", letters: latin, accents: "áàâãçéêíóôõúü", short: "a e o d"},
	{code: "ru", letters: "абвгдежзийклмнопрстуфхцчшщъыьэюя", accents: "ё", short: "а б в ж и к о с у я", dictionary: "ru_RU.dic", encoding: unicode.UTF8},
}

func codesOf(recipes []recipe) []string {
	codes := make([]string, len(recipes))
	for i, r := range recipes {
		codes[i] = r.code
	}
	return codes
}
