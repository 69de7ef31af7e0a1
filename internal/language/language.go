// Package language describes a language as data: its lexicon, the prior of its words, its categories, and its rules for
// apostrophes. The solver reads a [Language], and has no special case for any particular language.
package language

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/words"
	_ "github.com/hangman/hangman/words/lang/en" // words.Builtin needs the rest of its folder to be played
)

// Language is a lexicon, with the priors and rules that say how secrets are made of its words. It is safe for
// concurrent use.
type Language struct {
	*lexicon.Lexicon
	Rules
	// Alone is the prior of a word that is the whole secret, Tricky of a word that the setter picked to be hard, and
	// InPhrase of a word in a phrase.
	Alone, Tricky, InPhrase *Prior
	// Links holds the weights of the lexicon's word n-grams, if it has any.
	Links Links
	// Opens and Closes turn an entry's Opens and Closes ratios into the factor for a word that starts or ends a phrase.
	Opens, Closes *lexicon.Powers
	// ListOnly is the same language without its layer of data, so that it knows only the list. If there is no layer,
	// ListOnly points to this Language itself.
	ListOnly *Language
	// Meanings returns the index that reads categories and clues, or nil for a list that has no layer.
	Meanings func() *meaning.Index

	labelled   func() labelled
	usual      func() Usual
	deck       func() Deck
	deckByClue func() map[string][]words.Entry
	otherWords [lexicon.MaxLength + 1]func() []otherWord
}

// Of returns the language of a list. A built-in list gets the data and rules in its folder, and any other list gets
// general rules.
func Of(list *words.List) (*Language, error) {
	listOnly := newLanguage(lexicon.New(list), anyList)
	if list.Folder() == nil {
		return listOnly, nil
	}
	rules, rulesErr := readRules(list.Folder())
	known, layerErr := openLexicon(list)
	listOnly.Elision = rules.Elision
	err := cmp.Or(rulesErr, layerErr)
	if errors.Is(err, lexicon.ErrOtherList) && isPart(list) {
		return listOnly, nil // a part of the list must not see the rest through the data
	}
	if err != nil {
		return nil, fmt.Errorf("the data of the language %s is damaged: %w", list.Language(), err)
	}
	l := newLanguage(known, rules)
	l.ListOnly = listOnly
	l.Meanings = sync.OnceValue(func() *meaning.Index { return openMeanings(list.Folder()) })
	l.usual = sync.OnceValue(func() Usual { return shipped(ReadUsual(list.Folder())) })
	return l, nil
}

// isPart reports whether a list differs from the whole list in its folder, as it does when words are held out.
func isPart(list *words.List) bool {
	whole, err := words.Open(list.Folder())
	return err == nil && whole.Hash() != list.Hash()
}

func newLanguage(known *lexicon.Lexicon, rules Rules) *Language {
	shares := shippedShares()[rules.Shares]
	l := &Language{
		Lexicon: known,
		Rules:   rules,
		Links:   shares.Links,
		Opens:   lexicon.PowersOfRatios(shares.Links.Opens),
		Closes:  lexicon.PowersOfRatios(shares.Links.Closes),
	}
	l.Alone = l.Mix(shares.Alone)
	l.Tricky = l.Mix(shares.Tricky)
	l.InPhrase = l.Mix(shares.InPhrase)
	l.ListOnly = l
	l.labelled = sync.OnceValue(func() labelled { return indexLabels(known.List) })
	l.deck = sync.OnceValue(func() Deck { return ReadDeck(known.List) })
	l.deckByClue = sync.OnceValue(func() map[string][]words.Entry { return l.deck().byClue(known.List.Alphabet()) })
	l.Meanings, l.usual = func() *meaning.Index { return nil }, func() Usual { return nil }
	for length := range l.otherWords {
		l.otherWords[length] = sync.OnceValue(func() []otherWord { return l.newOtherWords(length) })
	}
	return l
}
