package main

import (
	"slices"
	"strings"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/dutch"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/french"
	"github.com/blevesearch/snowballstem/german"
	"github.com/blevesearch/snowballstem/italian"
	"github.com/blevesearch/snowballstem/portuguese"
	"github.com/blevesearch/snowballstem/russian"
	"github.com/blevesearch/snowballstem/spanish"

	"github.com/hangman/hangman/internal/meaning"
)

// stemmers holds the Snowball stemmers, by the English names of their languages.
var stemmers = map[string]func(*snowballstem.Env) bool{
	"Dutch": dutch.Stem, "English": english.Stem, "French": french.Stem, "German": german.Stem,
	"Italian": italian.Stem, "Portuguese": portuguese.Stem, "Russian": russian.Stem, "Spanish": spanish.Stem,
}

// stemOf returns the stem that the forms of a word share. In a language without a stemmer, the stem is the word's first
// few letters.
func (r recipe) stemOf(written string) string {
	const sharedLetters = 5
	word := strings.ToLower(written)
	stem, found := stemmers[r.Name]
	if !found {
		letters := []rune(word)
		return string(letters[:min(len(letters), sharedLetters)])
	}
	env := snowballstem.NewEnv(word)
	stem(env)
	return env.Current()
}

// addStems sets each word's Stem to the most often picked word with the same stem.
func (m *meanings) addStems() {
	terms := m.data.Terms
	stems, heads := make([]string, len(terms)), map[string]meaning.TermID{}
	for id, term := range terms {
		if key := meaning.Key(m.Alphabet, term.Text); !strings.Contains(key, " ") {
			stems[id] = m.stemOf(terms[m.byKey[key]].Text)
			if head, found := heads[stems[id]]; !found || term.Pick > terms[head].Pick {
				heads[stems[id]] = meaning.TermID(id)
			}
		}
	}
	for id, stem := range stems {
		if stem != "" {
			terms[id].Stem = heads[stem]
		}
	}
}

// addGlosses notes, for each stem, the terms whose descriptions and definitions have it.
func (m *meanings) addGlosses() {
	descriptions := map[string]string{}
	for _, c := range m.collections {
		for _, member := range c.members {
			descriptions[member.text] += " " + member.description
		}
	}
	terms := m.data.Terms
	for id, term := range terms {
		for _, stem := range m.stemsIn(descriptions[term.Text]) {
			terms[stem].Describes = append(terms[stem].Describes, meaning.TermID(id))
		}
		for _, stem := range m.stemsIn(m.definitionOf(term)) {
			terms[stem].Defines = append(terms[stem].Defines, meaning.TermID(id))
		}
	}
}

// stemsIn returns the stems of a text's words, without function words or repeats.
func (m *meanings) stemsIn(text string) (stems []meaning.TermID) {
	for _, id := range m.termsOf(strings.Fields(meaning.Key(m.Alphabet, text))) {
		if word := &m.data.Terms[id]; !word.IsFunctionWord() && !slices.Contains(stems, word.Stem) {
			stems = append(stems, word.Stem)
		}
	}
	return stems
}

// A word's definition covers at most mostSenses senses, each at least leastProminent times as prominent as its main
// sense.
const mostSenses, leastProminent = 3, 0.1

// definitionOf returns what WordNet says of a term's main senses: their synonyms, and the words for their hypernyms
// (the more general senses). In English it adds WordNet's definitions.
func (m *meanings) definitionOf(term meaning.Term) string {
	var texts []string
	senses := m.dictionary[m.Alphabet.Fold(term.Text)]
	for _, sense := range senses[:min(len(senses), mostSenses)] {
		if sense.prominence() < leastProminent*senses[0].prominence() || term.Barred {
			break
		}
		texts = append(texts, m.wordsFor[sense.synset]...)
		for _, name := range sense.above {
			texts = append(texts, m.wordsFor[m.synsets.byName[name]]...)
		}
		if m.isEnglish() {
			texts = append(texts, sense.definition)
		}
	}
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return strings.EqualFold(text, term.Text) }), " ")
}

// wordsBySense returns the usual words for each of a dictionary's senses.
func (d dictionary) wordsBySense() map[*synset][]string {
	words := map[*synset][]string{}
	for _, text := range d.sorted() {
		for _, sense := range d[text] {
			if sense.usual || len(words[sense.synset]) == 0 {
				words[sense.synset] = append(words[sense.synset], sense.written)
			}
		}
	}
	return words
}
