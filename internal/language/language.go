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
	// Links weigh the runs of words in the lexicon, if it has any.
	Links Links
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
	// Shares names the set of numbers that its prior is made of.
	Shares SharesName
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

// Clitic is an ending after an apostrophe, with about its share of the prior of the word that takes it.
type Clitic struct {
	Ending string
	Share  float64
}

// Of returns the language of a list: a built-in one's, or else that of any list of words.
func Of(list *words.List) (*Language, error) {
	b := builtin[list.Language()]
	listOnly, err := newLanguage(lexicon.New(list), anyList)
	if err != nil {
		return nil, err
	}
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
	l, err := newLanguage(known, b.rules)
	if err != nil {
		return nil, err
	}
	l.ListOnly = listOnly
	return l, nil
}

func newLanguage(known *lexicon.Lexicon, rules Rules) (*Language, error) {
	shares, err := rules.Shares.Shares()
	if err != nil {
		return nil, err
	}
	l := &Language{
		Lexicon:  known,
		Rules:    rules,
		Alone:    newPrior(shares.Alone, known),
		Tricky:   newPrior(shares.Tricky, known),
		InPhrase: newPrior(shares.InPhrase, known),
		Links:    shares.Links,
		Opens:    lexicon.PowersOfRatios(shares.Links.Opens),
		Closes:   lexicon.PowersOfRatios(shares.Links.Closes),
	}
	l.ListOnly, l.nouns = l, sync.OnceValue(func() *nouns { return newNouns(known) })
	l.labelled = sync.OnceValue(func() map[string]ownCategory { return indexLabels(known.List) })
	l.deck = sync.OnceValue(func() indexedDeck { return readDeck(known.List) })
	for length := range l.otherWords {
		l.otherWords[length] = sync.OnceValue(func() []otherWord { return l.newOtherWords(length) })
	}
	return l, nil
}
