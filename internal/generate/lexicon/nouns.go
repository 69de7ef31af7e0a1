package main

import (
	"cmp"
	_ "embed" // for the usual categories
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/senses"
)

//go:embed categories.txt
var categoriesText string

// category is one of the usual categories: a sense that is added to WordNet's.
type category struct {
	sense senses.Sense
	name  string // in English
	// ofNames says that its members are mostly names, which no dictionary has.
	ofNames bool
}

// namesIn returns a category's names in a language. Its English name comes last, for a teacher who speaks
// English and teaches that language.
func (c category) namesIn(r recipe) []string {
	own := r.Categories[c.name]
	if own == nil || slices.Contains(own, c.name) {
		return own
	}
	return append(slices.Clip(own), c.name)
}

// readSenses returns WordNet's graph, with a sense for each of the usual categories. categories.txt explains the
// format of their text.
func (g *generator) readSenses(text string) (graph senses.Graph, err error) {
	if g.synsets, err = readSynsets(g.nltk); err != nil {
		return nil, err
	}
	graph = g.synsets.graph()
	for line := range strings.Lines(text) {
		name, list, defines := strings.Cut(line, "= ")
		if !defines || strings.HasPrefix(line, "#") {
			continue
		}
		list, ofNames := strings.CutPrefix(list, "*")
		kindNames, nearNames, _ := strings.Cut(list, "~")
		kinds, kindErr := g.synsets.find(kindNames)
		near, nearErr := g.synsets.find(nearNames)
		if err := cmp.Or(kindErr, nearErr); err != nil {
			return nil, fmt.Errorf("categories.txt: %w", err)
		}
		g.categories = append(g.categories, category{senses.Sense(len(graph)), strings.TrimSpace(name), ofNames})
		node := senses.Node{Kinds: kinds, Near: graph.Below(near...)}
		for _, sense := range slices.Concat(kinds, near) {
			node.Near = append(node.Near, graph[sense].Near...)
		}
		graph = append(graph, node)
	}
	return graph, nil
}

// isWorthNaming reports whether a noun earns its bytes: a few people must know it.
func (l *layer) isWorthNaming(text string, m meaning) bool {
	const minFrequency = 1e-7
	rarest := l.rarestOf(wordsOf(text))
	return m.usual && rarest > 0 || rarest >= minFrequency || m.translations > 0 && rarest > lemmaFrequency
}

const (
	// nounPower flattens a noun's chance of being picked: within a category, rare words are likelier than at large.
	nounPower = 0.6
	nounStep  = 0.2 // nats: see pickStep
)

// addNouns weighs each noun in each of its senses, and adds the names of the usual categories.
func (l *layer) addNouns(categories []category, names []string) {
	const (
		// bestPhrase is the chance of being picked that the best-known set phrase is given.
		bestPhrase = 1e-4
		// A word's minor sense is left out if it is this much less prominent than its main one.
		minShare = 0.02
		// longWayRound multiplies the chance of a phrase for what has a word too: "French Republic".
		longWayRound = 0.03
	)
	hasWord := map[*synset]bool{}
	for text, meanings := range l.dictionary {
		for _, m := range meanings {
			hasWord[m.synset] = hasWord[m.synset] || m.usual && len(wordsOf(text)) == 1
		}
	}
	for _, text := range l.dictionary.sorted() {
		meanings := l.dictionary[text]
		for _, m := range meanings {
			pick, share := l.exactPicks[text], m.prominence()/meanings[0].prominence()
			if len(wordsOf(text)) > 1 {
				pick = bestPhrase * l.phraseWeight(text)
				if hasWord[m.synset] {
					pick *= longWayRound
				}
			}
			if m.isNoun && pick > 0 && share >= minShare && l.isWorthNaming(text, m) {
				l.Nouns = append(l.Nouns, lexicon.Noun{Text: m.written, Sense: m.sense, Weight: rounded(math.Pow(pick, nounPower)*share, nounStep)})
			}
		}
	}
	for _, c := range categories {
		for _, name := range c.namesIn(l.recipe) {
			l.Nouns = append(l.Nouns, lexicon.Noun{Text: name, Sense: c.sense})
		}
		for i := 0; c.ofNames && i < len(names); i++ {
			l.Nouns = append(l.Nouns, lexicon.Noun{Text: names[i], Sense: c.sense, Weight: rounded(math.Sqrt(l.Words[names[i]].Frequency), 1)})
		}
	}
	slices.SortStableFunc(l.Nouns, func(a, b lexicon.Noun) int { return cmp.Compare(a.Sense, b.Sense) })
}

// namesIn returns a language's commonest words that no dictionary defines, and that the reference languages use about
// as often. Those are mostly names of people, firms and characters.
func (g generator) namesIn(l *layer) []string {
	const most, minLetters, minLanguages, maxRatio = 8000, 4, 7, 8
	const wellKnown = 20 // translations, which the name of a country has
	names := map[string]float64{}
	for word, s := range l.Words {
		sharing := 0
		for _, c := range g.references {
			if maxRatio*c.frequency[word] >= max(s.Frequency, g.references[languages.English].frequency[word]) && c.frequency[word] > 0 {
				sharing++
			}
		}
		meanings := l.dictionary[word]
		if sharing >= minLanguages && len(word) >= minLetters && (meanings == nil || meanings[0].isInstance && meanings[0].translations < wellKnown) {
			names[word] = s.Frequency
		}
	}
	return slices.Sorted(slices.Values(heaviest(names, most)))
}
