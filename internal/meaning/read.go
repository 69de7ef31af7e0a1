// Package meaning reads what a game tells its player, a category or a clue, and finds the secrets that it makes likely.
//
// A term is a word, a name or a set phrase that could be the secret. A kind is a category that the data knows, such as
// films, and its labels are the ways to name it.
//
// A language's [Data] has three sources. Collections hold each kind's members: the secrets that people set for it. Word
// vectors place any word of a text near words of similar meaning. Descriptions and definitions hold the words that a
// clue would use. Each source gives [Evidence] for every term, and a log-linear model weighs the evidence. The weights
// are in fitted.json, which `make fit-meaning` writes.
package meaning

import (
	_ "embed" // for the fitted numbers
	"encoding/json"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/hangman/hangman/game"
)

//go:embed fitted.json
var fittedJSON []byte

// Fitted is the content of fitted.json.
type Fitted struct {
	// Named holds the weights for a category that mentions a kind, and Related for a category that mentions none. Clued
	// holds the weights for a clue, with or without a category.
	Named, Related, Clued Evidence
	Trust                 map[Basis]Trust
}

// Shipped returns the numbers that the program plays with. Do not change them.
var Shipped = sync.OnceValue(func() *Fitted {
	f := new(Fitted)
	if err := json.Unmarshal(fittedJSON, f); err != nil {
		panic("meaning: fitted.json: " + err.Error()) // it is part of the program
	}
	return f
})

// Basis says what a [Reading] is based on: [OnClue] if there is a clue, and otherwise the way the category was read.
type Basis game.Reading

// OnClue is the basis of any reading that has a clue.
const OnClue Basis = "clue"

// Trust holds the odds that the secret comes from a [Reading] rather than from the language at large. It has a field
// for each way in which a setter can make a secret of the reading's terms.
type Trust struct {
	// For a secret of one word, Word is the odds that it is a whole term, Joined that it is a phrase without its spaces
	// ("harrypotter"), and Part that it is one word of a phrase ("potter").
	Word, Joined, Part float64
	// For a secret of several words, Phrase is the odds that it is a whole term. InPhrase is the odds, for each of its
	// words, that the word is taken from a term.
	Phrase, InPhrase float64
}

// Reading holds the secrets that a category or a clue makes likely.
type Reading struct {
	Secrets []Secret // the likeliest first
	Basis   Basis
}

// Secret is a term that a reading makes likely.
type Secret struct {
	Text   string // as people write it
	Weight float64
	// Example says how good an example of the category this secret is. It is 0 if the secret must not be shown as one.
	Example float64
}

// How returns how a text is read as a category.
func (t *Text) How() game.Reading {
	switch {
	case len(t.mentions) == 0 && len(t.known) == 0:
		return game.Unread
	case len(t.mentions) == 0:
		return game.Related
	case !slices.ContainsFunc(t.Kinds(), func(id KindID) bool { return t.x.size(id) > 0 }):
		return game.SaysNothing
	case covers(t.mentions, t.words):
		return game.Named
	}
	return game.PartlyNamed
}

// Kinds returns the kinds that a text mentions, in order and without repeats.
func (t *Text) Kinds() (kinds []KindID) {
	for _, m := range t.mentions {
		kinds = append(kinds, m.kinds...)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// Name returns the names of the kinds that a text mentions.
func (t *Text) Name() string {
	var names []string
	for _, id := range t.Kinds() {
		names = append(names, t.x.Kinds[id].Name)
	}
	return strings.Join(names, " + ")
}

// Tell returns a [Told] with the category and the clue, leaving out a text that says nothing about the secret. Either
// argument may be nil.
func Tell(category, clue *Text) (told Told) {
	if category != nil && category.How() != game.Unread && category.How() != game.SaysNothing {
		told.Category = category
	}
	if clue != nil && clue.How() != game.Unread {
		told.Clue = clue
	}
	return told
}

// Weights returns the set of weights that suits a game's texts. told must have a category or a clue.
func (f *Fitted) Weights(told Told) *Evidence {
	switch {
	case told.Clue != nil:
		return &f.Clued
	case told.Category.How() == game.Related:
		return &f.Related
	}
	return &f.Named
}

// A reading keeps at most mostSecrets secrets, and only those whose scores are within mostNatsBehind of the best. The
// rest weigh next to nothing, and would cost time at every move.
const mostSecrets, mostNatsBehind = 10_000, 14

// Read returns the secrets that a category and a clue make likely. With neither text, the reading is empty.
func (x *Index) Read(told Told, fitted *Fitted) (r Reading) {
	switch {
	case told.Clue != nil:
		r.Basis = OnClue
	case told.Category != nil:
		r.Basis = Basis(told.Category.How())
	default:
		return r
	}
	scores := x.Scores(told, fitted.Weights(told))
	var shown examples
	if told.Clue == nil {
		shown = examples{told.Category, told.Category.beyondNames(), game.Reading(r.Basis)}
		told.Category.narrow(scores, shown.rest, &fitted.Clued.Clue)
	}
	best := slices.Max(scores)
	for _, id := range likeliest(scores, best-mostNatsBehind) {
		weight := math.Exp(float64(scores[id] - best))
		r.Secrets = append(r.Secrets, Secret{x.Terms[id].Text, weight, weight * shown.fitness(id)})
	}
	return r
}

// likeliest returns the terms whose scores are above a floor, the highest first.
func likeliest(scores []float32, floor float32) []TermID {
	// Integers sort several times faster, so each sort key has the score in its high bits and the term in its low bits.
	// A positive float's bits rise with its value, and inverting them puts the highest score first.
	var keys []uint64
	for id, score := range scores {
		if score > floor {
			keys = append(keys, uint64(^math.Float32bits(score-floor))<<32|uint64(id))
		}
	}
	slices.Sort(keys)
	terms := make([]TermID, min(len(keys), mostSecrets))
	for i := range terms {
		terms[i] = TermID(uint32(keys[i]))
	}
	return terms
}
