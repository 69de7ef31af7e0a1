package meaning

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// mention is a label found in a text: the words that make it up, and the kinds that have the label.
type mention struct {
	words wordSet
	kinds []KindID
}

// wordSet has a bit for each of a text's words.
type wordSet uint64

// mostWords is how many words of a text are read, not counting function words. A wordSet has no bits for more.
const mostWords = 64

func (s wordSet) holds(other wordSet) bool { return s&other == other }

// mentions returns the labels among a text's words. A label that is part of a longer label does not count, so "Disney
// characters" does not also mention all characters.
func (x *Index) mentions(words []string) []mention {
	forms := make([][]string, len(words))
	for i, word := range words {
		forms[i] = x.Singulars(word)
	}
	var found []mention
	for id, kind := range x.Kinds {
		for _, label := range kind.Labels {
			if at := x.locate(label, words, forms); at != 0 {
				found = addMention(found, at, KindID(id))
			}
		}
	}
	all := slices.Clone(found)
	found = slices.DeleteFunc(found, func(m mention) bool {
		return slices.ContainsFunc(all, func(other mention) bool { return other.words != m.words && other.words.holds(m.words) })
	})
	isVague := func(m mention) bool {
		return !slices.ContainsFunc(m.kinds, func(id KindID) bool { return !x.Kinds[id].Vague })
	}
	if plain := slices.DeleteFunc(slices.Clone(found), isVague); len(plain) > 0 || len(words) > 0 && !covers(found, words) {
		return plain
	}
	return found
}

func addMention(mentions []mention, words wordSet, kind KindID) []mention {
	at := slices.IndexFunc(mentions, func(m mention) bool { return m.words == words })
	if at < 0 {
		return append(mentions, mention{words, []KindID{kind}})
	}
	if !slices.Contains(mentions[at].kinds, kind) {
		mentions[at].kinds = append(mentions[at].kinds, kind)
	}
	return mentions
}

// covers reports whether each of a text's words is in some mention.
func covers(mentions []mention, words []string) bool {
	var covered wordSet
	for _, m := range mentions {
		covered |= m.words
	}
	return covered == allOf(words)
}

func allOf(words []string) wordSet { return 1<<len(words) - 1 }

// locate returns the words of a text that make up a label, in any order and in the singular or the plural. It returns
// the empty set if the text lacks any word of the label.
func (x *Index) locate(label string, words []string, forms [][]string) (at wordSet) {
	for wanted := range strings.FieldsSeq(label) {
		var found wordSet // every copy, since a label may repeat a word: "estados de Estados Unidos"
		for i, word := range words {
			if slices.Contains(forms[i], wanted) || word[0] == wanted[0] && slices.Contains(x.Singulars(wanted), word) {
				found |= 1 << i
			}
		}
		if found == 0 {
			return 0
		}
		at |= found
	}
	return at
}

// correctedToLabel returns the words of a label if the text differs from that label only in its spaces ("videogames")
// or by one typing error ("contries"). Otherwise it returns the words unchanged.
func (x *Index) correctedToLabel(words []string) []string {
	const shortestWithSlip = 6 // letters
	joined, nearest := strings.Join(words, ""), words
	isUnknown := func(word string) bool {
		_, found := x.findForm(word)
		return !found
	}
	mayHaveSlip := utf8.RuneCountInString(joined) >= shortestWithSlip && slices.ContainsFunc(words, isUnknown)
	for _, kind := range x.Kinds {
		for _, label := range kind.Labels {
			switch other := strings.ReplaceAll(label, " ", ""); {
			case other == joined:
				return strings.Fields(label)
			case mayHaveSlip && levenshtein.ComputeDistance(other, joined) == 1:
				nearest = strings.Fields(label)
			}
		}
	}
	return nearest
}
