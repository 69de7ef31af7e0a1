package language

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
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

// What makes a member of a category fair as a secret. These were set by hand, by reading the lists.
const (
	mostKnown  = 120
	leastShare = 0.05 // of the weight of the likeliest member
	// leastSense is how likely a word's sense in the category must be, beside its likeliest: a "martin" is seldom a bird.
	leastSense = 0.9
	// A category with enoughMembers everyday things needs no other members, and one with so many kinds nothing that is
	// only near it.
	enoughMembers = 20
)

// BestKnown returns the members of a category that a person would accept as a secret. In a list of one's own, that
// is all of them.
func (l *Language) BestKnown(c *Category) []words.Phrase {
	if c.meant == nil {
		return c.Members
	}
	var kinds, near []senses.Sense
	for _, noun := range c.meant {
		kinds = append(kinds, senses.Builtin().Below(noun.Sense)...)
		near = append(near, senses.Builtin()[noun.Sense].Near...)
	}
	known := l.knownAmong(c, kinds)
	if len(known) < enoughMembers {
		known = l.knownAmong(c, slices.Concat(kinds, near))
	}
	things := slices.DeleteFunc(slices.Clone(known), func(member words.Phrase) bool { return !l.isThing(member.Text) })
	switch {
	case len(things) >= enoughMembers:
		return things
	case known == nil: // a noun without kinds has only its sisters
		return c.Members[:min(len(c.Members), enoughMembers)]
	}
	return known
}

// knownAmong returns the likeliest members of a category that mostly have one of some senses.
func (l *Language) knownAmong(c *Category, among []senses.Sense) (known []words.Phrase) {
	names := l.Plurals.singulars(l.nameOf(c.Name))
	for _, member := range c.Members {
		if member.Weight < leastShare*c.Members[0].Weight || len(known) == mostKnown {
			break
		}
		if utf8.RuneCountInString(member.Text) >= shortestThing && !slices.Contains(names, member.Text) && l.mostlyMeans(member.Text, among) {
			known = append(known, words.Phrase{Text: member.Text, Weight: member.Weight * member.Weight}) // the far tail is long
		}
	}
	return known
}

// mostlyMeans reports whether one of some senses is about a word's likeliest.
func (l *Language) mostlyMeans(word string, among []senses.Sense) bool {
	var inside, likeliest float64
	for _, noun := range l.nouns().named(l.nameOf(word)) {
		likeliest = max(likeliest, noun.Weight)
		if slices.Contains(among, noun.Sense) {
			inside = max(inside, noun.Weight)
		}
	}
	return inside >= leastSense*likeliest
}

func (l *Language) isThing(text string) bool {
	board, err := game.NewBoard(l.List.Alphabet(), text, "", game.DefaultLives)
	if err != nil || len(board.Words()) > 1 {
		return false
	}
	vocabulary := l.Vocabulary(len(board.Words()[0]))
	row, found := vocabulary.Find(board.Words()[0])
	return found && vocabulary.Entries[row].Is(lexicon.Settable)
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
