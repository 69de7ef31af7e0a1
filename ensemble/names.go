package ensemble

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
	"github.com/hangman/hangman/words"
)

// The default strategy, and what plays instead when no network fits the alphabet.
const (
	defaultName   = "hybrid"
	noNetworkName = "ngram"
)

// english is the built-in list's language.
const english = "en"

// recipe says how to put a strategy together.
type recipe struct {
	name  string
	build func(*parts) (strategy, error)
}

var recipes = []recipe{
	{"bigram", fromCounts(ngram.NewBigram)},
	{"lstm", newGuesser},
	{"fallback", newFallback},
	{"context", fromCounts(ngram.NewContext)},
	{"weighted", fromCounts(ngram.NewWeighted)},
	{"em", fromCounts(ngram.NewEM)},
	{noNetworkName, newNgram},
	{defaultName, newHybrid},
}

// fromCounts builds a strategy that needs only the list.
func fromCounts[S game.Strategy](count func(*words.List) S) func(*parts) (strategy, error) {
	return func(p *parts) (strategy, error) { return letterStrategy{count(p.list)}, nil }
}

func newGuesser(p *parts) (strategy, error) {
	guesser, err := p.guesser()
	return letterStrategy{guesser}, err
}

func newFallback(p *parts) (strategy, error) {
	guesser, err := p.guesser()
	return letterStrategy{ngram.NewFallback(p.list, *p.options.MinConfidence, guesser)}, err
}

// defaultStrategy returns the strategy that plays when the options name none. The shipped networks know only English,
// so the other built-in languages play without networks.
func (o Options) defaultStrategy() string {
	if language := o.List.Language(); language != "" && language != english && !o.bringsNetworks() {
		return noNetworkName
	}
	return defaultName
}

// Names returns the names of the strategies.
func Names() (names []string) {
	for _, r := range recipes {
		names = append(names, r.name)
	}
	return names
}
