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
	enoughWords = MaxCount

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

func (w word) length() int {
	if w.letters != nil {
		return len(w.letters)
	}
	return len(lettersOf(w.text))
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

// entriesOf returns the words and phrases of a list that make fair secrets, each as likely as the next.
func entriesOf(list *words.List, anyLength bool) []word {
	// A list with "red fox" did not offer "red".
	alone := slices.DeleteFunc(common(list), func(w word) bool { return list.OnlyInPhrases(w.text) })
	entries, least := fair(alone, anyLength), leastCommonWeight(list)
	for _, phrase := range list.Phrases() {
		// A dictionary lists the possessive of every noun, and that is no phrase.
		possessive := len(alone) >= enoughWords && !strings.ContainsAny(phrase.Text, " -")
		if phrase.Weight >= least && !possessive {
			entries = append(entries, word{text: phrase.Text})
		}
	}
	for i := range entries {
		entries[i].weight = 1
	}
	return entries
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
func fair(common []word, anyLength bool) []word {
	forms := newBaseForms(common)
	kept := common
	isOddInLength := func(w word) bool { return !anyLength && hasOddLength(w) }
	for _, unfair := range []func(word) bool{isOddInLength, lacksVowel, forms.isInflected} {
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
