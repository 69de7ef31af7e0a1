package meaning

import (
	"math"
	"slices"
	"strings"
)

// A category's extra words can narrow a kind to a part of it, as "Indian cities" and "berries" do. Or they can be just
// another name for the whole kind, as "movies" is for films. These numbers allow for both, and were set by hand.
const (
	narrowedShare = 0.6 // the share of the kind's weight that goes to the members that fit the extra words
	narrowing     = 0.8 // the weight of the extra words, relative to the words of a clue
)

// narrow shifts the scores of the mentioned kinds' members towards the members that fit rest, the category's words
// beyond the kinds' names. It weighs rest like a clue, and does nothing if rest is nil.
func (t *Text) narrow(scores []float32, rest *Text, clued *textFeatures) {
	if rest == nil {
		return
	}
	best, tilts := slices.Max(scores), map[TermID]float64{}
	var plain, tilted float64 // the members' weight, before and after
	for id := range TermID(len(scores)) {
		if t.relevances[id].named > 0 {
			features, weight := rest.features(id), math.Exp(float64(scores[id]-best))
			tilts[id] = math.Exp(narrowing * float64(dot(clued[:], features[:])))
			plain += weight
			tilted += weight * tilts[id]
		}
	}
	for id, tilt := range tilts {
		scores[id] += float32(math.Log(1 - narrowedShare + narrowedShare*tilt*plain/tilted))
	}
}

// beyondNames returns a text without the names of the kinds that it mentions. It returns nil if the text mentions none, or
// if no known word is left.
func (t *Text) beyondNames() *Text {
	var inNames []string
	for word := range strings.FieldsSeq(t.x.Label(t.Name())) {
		inNames = append(inNames, t.x.Singulars(word)...)
	}
	others := slices.DeleteFunc(slices.Clone(t.words), func(word string) bool {
		return slices.ContainsFunc(t.x.Singulars(word), func(form string) bool { return slices.Contains(inNames, form) })
	})
	known := t.x.rarestKnown(others)
	if len(t.mentions) == 0 || len(known) == 0 {
		return nil
	}
	rest := &Text{x: t.x, words: others, known: known}
	rest.compare(nil)
	return rest
}
