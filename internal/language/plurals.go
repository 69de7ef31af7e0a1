package language

import (
	"slices"
	"strings"
)

// Plurals holds rules that turn a plural into its singular, separated by spaces. The rule "ies>y" says that the
// singular has "y" where the plural has "ies".
type Plurals struct {
	Endings string
	Vowels  string // rules that apply anywhere in the word, as in the German "Bäume"
}

// singulars returns a folded noun itself, and every singular that it could be the plural of. In a phrase, any of the
// first three words may be a plural.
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
	for rule := range strings.FieldsSeq(p.Endings) {
		plural, singular, _ := strings.Cut(rule, ">")
		if stem, ends := strings.CutSuffix(word, plural); ends && stem != "" {
			forms = append(forms, stem+singular)
		}
	}
	for _, form := range forms {
		for rule := range strings.FieldsSeq(p.Vowels) {
			plural, singular, _ := strings.Cut(rule, ">")
			form = strings.ReplaceAll(form, plural, singular)
		}
		forms = append(forms, form)
	}
	return slices.Compact(slices.Sorted(slices.Values(forms)))
}
