package host

import (
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/words"
)

const (
	// commonWords is how many of a list's most frequent words count as known to everyone. A larger number gives more
	// variety, but also rarer secrets.
	commonWords = 10_000
	// enoughWords is the fewest words that a filter in [fair] must leave, or the filter is skipped: the author of a
	// short list meant every word of it.
	enoughWords = MaxCount

	// A shorter word is mostly luck or an abbreviation, and a longer one gives itself away.
	minLetters, maxLetters = 5, 12

	// An inflection keeps at least minStem letters of its base form and adds at most maxEnding.
	minStem, maxEnding = 3, 4

	// vowels are those of the Latin and Cyrillic scripts, without accents.
	vowels = "aeiouyаеиоуыэюя"
)

// common returns a card for each of a list's most frequent words.
func common(list *words.List) (cards []*card) {
	least := leastCommonWeight(list)
	for i := range list.Len() {
		if list.Weight(i) >= least {
			cards = append(cards, &card{words.Entry{Secret: list.Alphabet().Spell(list.Word(i))}, list.Word(i)})
		}
	}
	return cards
}

// leastCommonWeight returns the weight that a word needs to be among a list's commonWords most frequent.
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

// withoutRare yields a list's entries, except those that are too rare to be among its commonWords most frequent. An
// entry with a level or a category always stays, since the list's author chose it.
func withoutRare(list *words.List) iter.Seq[words.Entry] {
	return func(yield func(words.Entry) bool) {
		least := leastCommonWeight(list)
		for entry := range list.Entries() {
			if entry.Count < least && entry.Level == "" && entry.Categories == nil {
				continue
			}
			if !yield(entry) {
				return
			}
		}
	}
}

// fair returns the cards of a user's list that a person would accept as a secret. That is all of them, unless the
// list is long enough to be a dictionary.
func fair(cards []*card, anyLength bool) []*card {
	single := filterCards(cards, func(c *card) bool { return c.letters != nil })
	phrases := filterCards(cards, func(c *card) bool { return c.letters == nil })
	if len(single) >= enoughWords {
		// A dictionary lists the possessive of every noun, and that is no phrase.
		phrases = filterCards(phrases, func(c *card) bool { return strings.ContainsAny(c.Secret, " -") })
	}
	forms := newBaseForms(single)
	isOddInLength := func(c *card) bool { return !anyLength && hasOddLength(c) }
	for _, unfair := range []func(*card) bool{isOddInLength, lacksVowel, forms.isInflected} {
		rest := slices.DeleteFunc(slices.Clone(single), unfair)
		if len(rest) >= enoughWords {
			single = rest
		}
	}
	return append(single, phrases...)
}

func hasOddLength(w *card) bool { return len(w.letters) < minLetters || len(w.letters) > maxLetters }

// lacksVowel finds abbreviations, such as "html".
func lacksVowel(w *card) bool { return !strings.ContainsAny(norm.NFD.String(w.Secret), vowels) }

// baseForms maps a stem to the plainest word (see isPlainer) that is the stem itself, or the stem and one more letter.
// It needs no grammar, so it serves every language. It mistakes some base forms for inflections, such as "planet" for
// a form of "plane", but that only leaves fewer words to pick from.
type baseForms map[string]*card

func newBaseForms(common []*card) baseForms {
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
func (forms baseForms) isInflected(w *card) bool {
	for n := max(minStem, len(w.letters)-maxEnding); n < len(w.letters); n++ {
		if base, found := forms[stemOf(w, n)]; found && isPlainer(base, w) {
			return true
		}
	}
	return false
}

func stemOf(w *card, letters int) string { return string([]rune(w.Secret)[:letters]) }

// isPlainer reports whether a is shorter than b, or as long and more common.
func isPlainer(a, b *card) bool {
	if len(a.letters) != len(b.letters) {
		return len(a.letters) < len(b.letters)
	}
	return a.Count > b.Count
}
