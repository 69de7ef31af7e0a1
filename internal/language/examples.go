package language

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/senses"
	"github.com/hangman/hangman/words"
)

// shownExamples is how many members show a person how a category was understood.
const shownExamples = 4

// examplesOf returns a few members of a built-in language's category, given the senses of its name.
func (l *Language) examplesOf(c *Category, meant []lexicon.Noun) []string {
	if rows := l.deck()[c.Name]; rows != nil {
		return deckExamples(c, rows)
	}
	if chosen, found := l.Examples[c.Name]; found {
		return chosen
	}
	return l.screenedExamples(c, meant)
}

// deckExamples returns the easy words of one of the deck's categories that the solver finds likeliest.
func deckExamples(c *Category, rows []words.Entry) []string {
	weights := map[string]float64{}
	for _, member := range c.Members {
		weights[member.Text] = member.Weight
	}
	easy := slices.DeleteFunc(slices.Clone(rows), func(row words.Entry) bool { return row.Level != "easy" })
	slices.SortStableFunc(easy, func(a, b words.Entry) int { return cmp.Compare(weights[b.Secret], weights[a.Secret]) })
	examples := []string{}
	for _, row := range easy[:min(len(easy), shownExamples)] {
		examples = append(examples, row.Text)
	}
	return examples
}

// screenedExamples returns members of any other category, each of which is plainly a kind of it. Words that the
// deck has elsewhere come first. The rest come from dictionaries, and only from their harmless parts.
func (l *Language) screenedExamples(c *Category, meant []lexicon.Noun) []string {
	examples := []string{}
	inDeck := map[string]string{}
	for _, row := range l.deck()[""] {
		inDeck[row.Secret] = row.Text
	}
	isKind := l.kindTest(meant)
	seen := map[senses.Sense]bool{} // a second word for the same thing is mostly slang, a plural or an abbreviation
	var others []string
	for _, member := range c.Members[:min(len(c.Members), screenedMembers)] {
		noun := l.mainSense(member.Text)
		if !isKind(member.Text) || seen[noun.Sense] {
			continue
		}
		if written, chosen := inDeck[member.Text]; chosen {
			examples, seen[noun.Sense] = append(examples, written), true
		} else if len(others) < shownExamples && l.isFitToShow(noun) {
			others, seen[noun.Sense] = append(others, noun.Text), true
		}
	}
	examples = append(examples, others...)
	return examples[:min(len(examples), shownExamples)]
}

// screenedMembers is how many of the likeliest members may be examples. Few people know the rest.
const screenedMembers = 200

// isFitToShow also rules out abbreviations, and set phrases, which are mostly obscure.
func (l *Language) isFitToShow(noun lexicon.Noun) bool {
	const minLetters = 4
	isAbbreviation := utf8.RuneCountInString(noun.Text) < minLetters || noun.Text == strings.ToUpper(noun.Text)
	return l.nouns().harmless()[noun.Sense] && !isAbbreviation && !strings.Contains(noun.Text, " ") && !l.List.Offensive(noun.Text)
}

// kindTest returns a test of whether a word plainly means a kind of one of some nouns.
func (l *Language) kindTest(meant []lexicon.Noun) func(word string) bool {
	kinds := map[senses.Sense]bool{}
	for _, noun := range meant {
		maps.Copy(kinds, l.nouns().kindsBelow(noun.Sense))
	}
	return func(word string) bool {
		var inside, outside float64
		for _, noun := range l.nouns().named(l.nameOf(word)) {
			if kinds[noun.Sense] {
				inside = max(inside, noun.Weight)
			} else {
				outside = max(outside, noun.Weight)
			}
		}
		return inside > clearLead*outside
	}
}

// clearLead is how many times likelier one sense of a word must be than its others, for a person to think of it alone.
const clearLead = 1.5

// mainSense returns a word in its likeliest sense as a noun.
func (l *Language) mainSense(word string) (main lexicon.Noun) {
	for _, noun := range l.nouns().named(l.nameOf(word)) {
		if noun.Weight > main.Weight {
			main = noun
		}
	}
	return main
}
