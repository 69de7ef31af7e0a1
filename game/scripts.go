package game

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file corrects what Unicode's general rules get wrong about some languages' letters. No correction removes a
// letter that the alphabet has, so the spelling in a stored alphabet stays the same.

// isTurkish reports whether I is the capital of ı, as in Turkish and Azerbaijani. Having ı is not enough: an alphabet
// with the accents of many languages probably comes from a list of names, in which India must not become ındia.
func (a Alphabet) isTurkish() bool {
	const turkishLetters = "çğıöşüâîûə"
	if !a.has('ı') {
		return false
	}
	var turkish, others int
	for _, r := range a.runes {
		if strings.ContainsRune(turkishLetters, r) {
			turkish++
		} else if r >= utf8.RuneSelf && unicode.Is(unicode.Latin, r) {
			others++
		}
	}
	return turkish >= others
}

// isVowelPoint reports whether r is one of the marks that Hebrew, Arabic and Syriac mostly leave out.
func isVowelPoint(r rune) bool {
	return unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac) && unicode.IsMark(r)
}

// The vowel sara am of Thai and of Lao is one letter, though Unicode's compatibility forms split it.
const (
	thaiAm, thaiAmInParts = '\u0e33', "\u0e4d\u0e32"
	laoAm, laoAmInParts   = '\u0eb3', "\u0ecd\u0eb2"
)

func joinSaraAm(text string) string {
	text = strings.ReplaceAll(text, thaiAmInParts, string(thaiAm))
	return strings.ReplaceAll(text, laoAmInParts, string(laoAm))
}

// otherForms holds the other way to encode a letter. Romanian's ș and ț were long typed with a cedilla.
var otherForms = map[rune]string{
	'ş': "ș", 'ș': "ş",
	'ţ': "ț", 'ț': "ţ",
	thaiAm: thaiAmInParts,
	laoAm:  laoAmInParts,
}

// otherForm returns the form in which the alphabet has the letter r, or "" if it has none.
func (a Alphabet) otherForm(r rune) string {
	if form := otherForms[r]; a.spells(form) {
		return form
	}
	return ""
}
