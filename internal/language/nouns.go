package language

import (
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/senses"
)

// nouns indexes a lexicon's nouns by their names.
type nouns struct {
	all    []lexicon.Noun   // in the order of their senses
	byName map[string][]int // their places in all
	usual  []lexicon.Noun   // the names of the usual categories

	graph    func() senses.Graph
	harmless func() map[senses.Sense]bool // the senses that are fit to show to anyone
}

func newNouns(known *lexicon.Lexicon) *nouns {
	n := &nouns{all: known.Nouns()}
	n.graph = sync.OnceValue(func() senses.Graph { return senses.Of(known.List.Folder()) })
	n.harmless = sync.OnceValue(func() map[senses.Sense]bool { return n.kindsBelow(n.graph().Harmless()) })
	n.byName = make(map[string][]int, len(n.all))
	for i, noun := range n.all {
		name := nameOf(known.List.Alphabet(), noun.Text)
		n.byName[name] = append(n.byName[name], i)
		if isUsual(noun) {
			n.usual = append(n.usual, noun)
		}
	}
	return n
}

// nameOf returns the form in which categories are compared: folded, with single spaces for any punctuation.
func nameOf(alphabet game.Alphabet, text string) string {
	text = alphabet.Fold(text)
	isPunctuation := func(r rune) bool { return !game.IsLetter(r) && !unicode.IsDigit(r) }
	if !strings.ContainsFunc(text, isPunctuation) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, isPunctuation), " ")
}

// named returns the nouns that have one of some names.
func (n *nouns) named(names ...string) (found []lexicon.Noun) {
	for _, name := range names {
		for _, i := range n.byName[name] {
			found = append(found, n.all[i])
		}
	}
	return found
}

// of returns the nouns that have a sense. A usual category's names come first.
func (n *nouns) of(sense senses.Sense) []lexicon.Noun {
	first := sort.Search(len(n.all), func(i int) bool { return n.all[i].Sense >= sense })
	count := sort.Search(len(n.all)-first, func(i int) bool { return n.all[first+i].Sense > sense })
	return n.all[first:][:count]
}

// kindsBelow returns the kinds of a sense, the kinds of those, and so on.
func (n *nouns) kindsBelow(sense senses.Sense) map[senses.Sense]bool {
	kinds := map[senses.Sense]bool{}
	for _, kind := range n.graph().Below(sense)[1:] { // the first is the sense itself
		kinds[kind] = true
	}
	return kinds
}

// isUsual reports whether a noun names one of the usual categories.
func isUsual(noun lexicon.Noun) bool { return noun.Weight == 0 }

// members holds the weight of each secret of a category, by how it is written.
type members map[string]float64

// The weight of a word, by how its sense stands to the category. These were set by hand.
const (
	kindWeight   = 1
	nearWeight   = 0.1
	sisterWeight = 0.03 // only for a noun with few kinds: "tomato" then brings other vegetables to mind
	fewKinds     = 20
)

// membersOf returns the kinds of a sense and, with less weight, what is near it.
func (n *nouns) membersOf(sense senses.Sense) members {
	graph, found := n.graph(), members{}
	add := func(related []senses.Sense, factor float64) {
		for _, s := range related {
			for _, noun := range n.of(s) {
				if !isUsual(noun) {
					found[noun.Text] = max(found[noun.Text], factor*noun.Weight)
				}
			}
		}
	}
	add(graph.Below(sense), kindWeight)
	if len(found) < fewKinds {
		for _, node := range graph {
			if slices.Contains(node.Kinds, sense) {
				add(node.Kinds, sisterWeight)
			}
		}
	}
	add(graph[sense].Near, nearWeight)
	return found
}
