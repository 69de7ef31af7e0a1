package ensemble

import (
	"slices"

	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
)

// The default strategy, and what plays instead when no network fits the alphabet.
const (
	defaultName   = "hybrid"
	noNetworkName = "ngram"
)

// recipe says how to put a strategy together.
type recipe struct {
	name    string
	network bool
	build   func(*parts) (game.Strategy, error)
}

var recipes = []recipe{
	{"bigram", false, func(p *parts) (game.Strategy, error) { return ngram.NewBigram(p.list), nil }},
	{"lstm", true, func(p *parts) (game.Strategy, error) { return p.guesser() }},
	{"fallback", true, newFallback},
	{"context", false, func(p *parts) (game.Strategy, error) { return ngram.NewContext(p.list), nil }},
	{"weighted", false, func(p *parts) (game.Strategy, error) { return ngram.NewWeighted(p.list), nil }},
	{"em", false, func(p *parts) (game.Strategy, error) { return ngram.NewEM(p.list), nil }},
	{noNetworkName, false, func(p *parts) (game.Strategy, error) { return p.newPlayer(rescore.ByAnalogy(p.rules()), "ngram"), nil }},
	{defaultName, true, newHybrid},
}

// Names returns the names of the strategies.
func Names() []string {
	names := make([]string, len(recipes))
	for i, r := range recipes {
		names[i] = r.name
	}
	return names
}

func findRecipe(name string) (recipe, bool) {
	if i := slices.Index(Names(), name); i >= 0 {
		return recipes[i], true
	}
	return recipe{}, false
}
