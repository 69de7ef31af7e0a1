// Package meaning reads what a game tells its player, a category or a clue, and finds the secrets that it makes likely.
//
// A language's [Data] has three sources. Collections hold the secrets that people set, kind by kind, with the labels
// that name each kind. Word vectors place any word of a text near others of like meaning. Descriptions and
// definitions hold the words that a clue would use. Each source gives [Evidence] for every term, and a log-linear
// model weighs it. The weights are in fitted.json, which `make fit-meaning` writes.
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
	// Named weighs a category that mentions a kind, and Related one that does not. Clued weighs a clue, along with
	// any category.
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

// Basis is what a reading rests on: a clue, or else how the category was read.
type Basis game.Reading

// OnClue is the basis of any reading that has a clue.
const OnClue Basis = "clue"

// Trust holds the odds that a secret comes from a reading, and not from the language at large, for each way in which
// it can.
type Trust struct {
	// A secret of one word is a member, or a phrase without its spaces ("harrypotter"), or one word of a phrase ("potter").
	Word, Joined, Part float64
	// A phrase is a member, or else each of its words may be a word of a member.
	Phrase, InPhrase float64
}

// Reading is the secrets that some texts make likely.
type Reading struct {
	Secrets []Secret // the likeliest first
	Basis   Basis
}

// Secret is a term that a reading makes likely.
type Secret struct {
	Text   string // as people write it
	Weight float64
	// Example says how well it would show a person the reading. It is 0 if it must not be shown for that.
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

// Kinds returns those that a text mentions.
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

// Tell returns the texts among two that say anything. Either may be nil.
func Tell(category, clue *Text) (told Told) {
	if category != nil && category.How() != game.Unread && category.How() != game.SaysNothing {
		told.Category = category
	}
	if clue != nil && clue.How() != game.Unread {
		told.Clue = clue
	}
	return told
}

// Weights returns those of the evidence for some texts.
func (f *Fitted) Weights(told Told) *Evidence {
	switch {
	case told.Clue != nil:
		return &f.Clued
	case told.Category.How() == game.Related:
		return &f.Related
	}
	return &f.Named
}

// A reading keeps at most so many secrets, and none that is so many nats less likely than its best. The rest weigh
// next to nothing, and would cost time at every move.
const mostSecrets, leastLikely = 10_000, 14

// Read returns the secrets that some texts make likely, which are none without a text.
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
	for _, id := range likeliest(scores, best-leastLikely) {
		weight := math.Exp(float64(scores[id] - best))
		r.Secrets = append(r.Secrets, Secret{x.Terms[id].Text, weight, weight * shown.fitness(id)})
	}
	return r
}

// likeliest returns the terms whose scores are above a floor, the highest first.
func likeliest(scores []float32, floor float32) []TermID {
	// Whole numbers sort several times faster. The bits of a positive float rise with it, and the term goes below them.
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
