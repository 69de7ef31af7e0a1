package host

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

const (
	// commonWords is how many of a list's heaviest words count as known to everyone. More gives variety,
	// and rarer words.
	commonWords = 10_000
	// enoughWords is the least that a test of fairness must leave, or it is not applied: whoever wrote a
	// short list meant every word of it.
	enoughWords = 100

	// A shorter word is mostly luck or an abbreviation, and a longer one gives itself away.
	minLetters, maxLetters = 5, 12

	// An inflection keeps at least minStem letters of its base form and adds at most maxEnding.
	minStem, maxEnding = 3, 4

	// vowels are those of the Latin and Cyrillic scripts, without accents.
	vowels = "aeiouyаеиоуыэюя"
)

// word is a listed word, or a listed phrase, which has no letters here.
type word struct {
	text    string
	letters []game.Letter
	weight  float64
}

// common returns the list's heaviest words, with all that tie with the last of them.
func common(list *words.List) []word {
	least := leastCommonWeight(list)
	var kept []word
	for i := range list.Len() {
		if list.Weight(i) >= least {
			kept = append(kept, word{list.Alphabet().Spell(list.Word(i)), list.Word(i), list.Weight(i)})
		}
	}
	return kept
}

// withPhrases adds the list's common phrases to the words, and takes away the words that they hold: a
// list with "red fox" did not offer "red".
func withPhrases(common []word, list *words.List) []word {
	least := leastCommonWeight(list)
	var phrases []word
	inPhrase := map[string]bool{}
	for _, phrase := range list.Phrases() {
		// A dictionary lists the possessive of every noun, and that is no phrase.
		possessive := len(common) >= enoughWords && !strings.ContainsAny(phrase.Text, " -")
		if phrase.Weight < least || possessive {
			continue
		}
		phrases = append(phrases, word{text: phrase.Text, weight: phrase.Weight})
		for part := range strings.FieldsFuncSeq(phrase.Text, func(r rune) bool { return !game.IsLetter(r) }) {
			inPhrase[part] = true
		}
	}
	alone := slices.DeleteFunc(slices.Clone(common), func(w word) bool { return inPhrase[w.text] })
	return append(alone, phrases...)
}

func leastCommonWeight(list *words.List) float64 {
	if list.Len() <= commonWords {
		return 0
	}
	weights := make([]float64, list.Len())
	for i := range weights {
		weights[i] = list.Weight(i)
	}
	slices.Sort(weights)
	return weights[len(weights)-commonWords]
}

// fair returns those of the common words that a person would accept as a secret.
func fair(common []word) []word {
	forms := newBaseForms(common)
	kept := common
	for _, unfair := range []func(word) bool{hasOddLength, lacksVowel, forms.isInflected} {
		rest := slices.DeleteFunc(slices.Clone(kept), unfair)
		if len(rest) >= enoughWords {
			kept = rest
		}
	}
	return kept
}

func hasOddLength(w word) bool { return len(w.letters) < minLetters || len(w.letters) > maxLetters }

// lacksVowel finds abbreviations, such as "html".
func lacksVowel(w word) bool { return !strings.ContainsAny(norm.NFD.String(w.text), vowels) }

// baseForms maps a stem to the plainest word that is the stem itself, or the stem and one more letter.
// It needs no grammar, so it serves every language. It also takes some base forms for inflections, as
// "planet" for one of "plane", which only leaves fewer words to pick from.
type baseForms map[string]word

func newBaseForms(common []word) baseForms {
	forms := baseForms{}
	for _, w := range common {
		// In a short word the last letter must stay too: "castle" is no form of "case".
		shortest := min(len(w.letters), max(minStem+1, len(w.letters)-1))
		for n := shortest; n <= len(w.letters); n++ {
			stem := stemOf(w, n)
			if best, found := forms[stem]; !found || isPlainer(w, best) {
				forms[stem] = w
			}
		}
	}
	return forms
}

// isInflected reports whether w is a plainer word with another ending, as "dancing" is of "dance".
func (forms baseForms) isInflected(w word) bool {
	for n := max(minStem, len(w.letters)-maxEnding); n < len(w.letters); n++ {
		if base, found := forms[stemOf(w, n)]; found && isPlainer(base, w) {
			return true
		}
	}
	return false
}

func stemOf(w word, letters int) string { return string([]rune(w.text)[:letters]) }

// isPlainer reports whether a is shorter than b, or as long and more common.
func isPlainer(a, b word) bool {
	if len(a.letters) != len(b.letters) {
		return len(a.letters) < len(b.letters)
	}
	return a.weight > b.weight
}
