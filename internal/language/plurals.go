package language

import (
	"slices"
	"strings"
)

// Plurals are rules between spaces, such as "ies>y": an ending of a plural, and what the singular has in its place.
type Plurals string

// singulars returns a folded noun, and all that it could be the plural of. In a phrase, any of the first three
// words may be a plural.
func (p Plurals) singulars(noun string) []string {
	const mostWords = 3
	phrases := []string{""}
	for i, word := range strings.Split(noun, " ") {
		forms := []string{word}
		if i < mostWords {
			forms = p.forms(word)
		}
		var longer []string
		for _, phrase := range phrases {
			for _, form := range forms {
				longer = append(longer, strings.TrimSpace(phrase+" "+form))
			}
		}
		phrases = longer
	}
	return phrases
}

func (p Plurals) forms(word string) []string {
	forms := []string{word}
	for rule := range strings.FieldsSeq(string(p)) {
		plural, singular, _ := strings.Cut(rule, ">")
		if stem, ends := strings.CutSuffix(word, plural); ends && stem != "" {
			forms = append(forms, stem+singular)
		}
	}
	for _, form := range forms {
		forms = append(forms, withoutUmlauts.Replace(form))
	}
	return slices.Compact(slices.Sorted(slices.Values(forms)))
}

// withoutUmlauts undoes the change of vowel in plurals such as the German "Bäume".
var withoutUmlauts = strings.NewReplacer("ä", "a", "ö", "o", "ü", "u")
