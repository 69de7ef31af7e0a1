package language

import (
	"math"
	"slices"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/senses"
	"github.com/hangman/hangman/words"
)

// The lengths of everyday things' names. A shorter one is no game, and none is longer.
const shortestThing, longestThing = 3, 20

// Things returns the everyday things of a built-in language, in their dictionary form. Each weighs the root of
// its chance of being picked, which keeps the draws varied.
func (l *Language) Things() (things []words.Phrase) {
	for length := shortestThing; length <= longestThing && l.HasUsage(); length++ {
		vocabulary := l.Vocabulary(length)
		for row, entry := range vocabulary.Entries {
			if entry.Is(lexicon.Settable) {
				things = append(things, words.Phrase{Text: l.List.Alphabet().Spell(vocabulary.Word(int32(row))), Weight: math.Sqrt(entry.Pick.Frequency())})
			}
		}
	}
	return things
}

// BestKnown returns the members of a category that a person can be expected to know, each with the same weight.
// In a list of one's own, that is all of them.
func (l *Language) BestKnown(c *Category) (known []words.Phrase) {
	const most, leastShare = 150, 0.03 // of the weight of the likeliest
	for i, member := range c.Members {
		if !l.HasUsage() || i < most && member.Weight >= leastShare*c.Members[0].Weight {
			known = append(known, words.Phrase{Text: member.Text, Weight: 1})
		}
	}
	return known
}

// CategoryOf returns the narrowest of the usual categories that holds a word in its main sense, or "".
func (l *Language) CategoryOf(word string) (name string) {
	n, graph := l.nouns(), senses.Builtin()
	var main lexicon.Noun
	for _, noun := range n.named(l.nameOf(word)) {
		if noun.Weight > main.Weight {
			main = noun
		}
	}
	if main.Weight == 0 {
		return ""
	}
	fewest := math.MaxInt
	for _, usual := range n.usual {
		first := n.of(usual.Sense)[0]
		if usual != first || slices.Contains(l.Plurals.singulars(l.nameOf(first.Text)), l.nameOf(word)) {
			continue // another name of the category, or one that would give the word away
		}
		if kinds := graph.Below(usual.Sense); len(kinds) < fewest && slices.Contains(kinds, main.Sense) {
			name, fewest = first.Text, len(kinds)
		}
	}
	return name
}
