// Package language describes a language as data: its lexicon, the prior of its words, and its rules for
// apostrophes. The player reads a [Language], and never asks which one it is.
package language

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/words"
)

// Language is a lexicon, and how secrets are made of its words. It is safe for concurrent use.
type Language struct {
	*lexicon.Lexicon
	Rules
	// Alone, Tricky and InPhrase weigh a word that is the whole secret, one that was picked to be hard, and
	// one word of a phrase.
	Alone, Tricky, InPhrase *Prior
	// Opens and Closes are the factors of a word that starts a phrase, and of one that ends it.
	Opens, Closes *lexicon.Powers
	// ListOnly is the language with nothing in its lexicon but the list. It may be this one.
	ListOnly *Language

	nouns      func() *nouns
	labelled   func() map[string]ownCategory
	deck       func() indexedDeck
	otherWords [lexicon.MaxLength + 1]func() []otherWord
}

// Rules are all of a language but its words.
type Rules struct {
	// Usual completes "the secret is …" for a secret of which nothing else is known.
	Usual string
	// Mixtures give the priors.
	Mixtures Mixtures
	// Links weigh the runs of words in the lexicon, if it has any.
	Links Links
	// Clitics are the endings that any word can take after an apostrophe. A language that has some takes
	// "don't" as one word, and any other as two.
	Clitics []Clitic
	// Signs holds the word that a shown sign is read as.
	Signs map[rune]string
	// Keyboards are the other alphabets that it is often played with.
	Keyboards []Keyboard
	// Plurals lead from the plural of a noun to its singular.
	Plurals Plurals
	// Elision says which words stand beside an apostrophe that parts two words.
	Elision Elision
}

// Links say how far the words of a phrase follow one another as in running text.
type Links struct {
	// Pair is the weight of the word before, against a prior that ignores it, and Triple that of the two before.
	Pair, Triple float64
	// Collocation is about the chance that a set phrase or name starts at any one word.
	Collocation float64
	// Opens and Closes are powers that temper how much likelier a word is at either end of a sentence.
	Opens, Closes float64
}

// Clitic is an ending after an apostrophe, with about its share of the prior of the word that takes it.
type Clitic struct {
	Ending string
	Share  float64
}

// Of returns the language of a list: a built-in one's, or else that of any list of words.
func Of(list *words.List) (*Language, error) {
	b, listOnly := builtin[list.Language()], newLanguage(lexicon.New(list), anyList)
	listOnly.Elision = b.rules.Elision
	layer := cmp.Or(list.Layer(), b.layer)
	if layer == "" {
		return listOnly, nil
	}
	known, err := lexicon.Open(list, layer)
	if errors.Is(err, lexicon.ErrOtherList) {
		return listOnly, nil // a part of the list must not see the rest through the data
	}
	if err != nil {
		return nil, fmt.Errorf("the data of the language %s is damaged: %w", list.Language(), err)
	}
	l := newLanguage(known, b.rules)
	l.ListOnly = listOnly
	return l, nil
}

func newLanguage(known *lexicon.Lexicon, rules Rules) *Language {
	l := &Language{
		Lexicon:  known,
		Rules:    rules,
		Alone:    newPrior(rules.Mixtures.Alone, known),
		Tricky:   newPrior(rules.Mixtures.Tricky, known),
		InPhrase: newPrior(rules.Mixtures.InPhrase, known),
		Opens:    lexicon.PowersOfRatios(rules.Links.Opens),
		Closes:   lexicon.PowersOfRatios(rules.Links.Closes),
	}
	l.ListOnly, l.nouns = l, sync.OnceValue(func() *nouns { return newNouns(known) })
	l.labelled = sync.OnceValue(func() map[string]ownCategory { return indexLabels(known.List) })
	l.deck = sync.OnceValue(func() indexedDeck { return readDeck(known.List) })
	for length := range l.otherWords {
		l.otherWords[length] = sync.OnceValue(func() []otherWord { return l.newOtherWords(length) })
	}
	return l
}
