package relatives

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/counts"
)

// Analogy measures how strongly a word's listed relatives with other endings suggest that it is real. In the backward
// direction, the relatives have other beginnings instead.
type Analogy struct {
	// Confidence is the highest confidence that any relative gives, from 0 to 1. If "walked" is listed, it gives
	// "walking" the share of the words in -ed that have a relative in -ing.
	Confidence float64
	// Reverse is the highest share in the opposite sense: for "walking", the share of the words in -ing that have a
	// relative in -ed.
	Reverse float64
	// Pairs grows with the log of how many pairs of listed words swap the same endings as the best relative.
	Pairs float64
	// Support grows with the log of the sum of all the relatives' confidences.
	Support float64
}

// Analogies holds a word's [Analogy] in each direction, indexed by [counts.Direction].
type Analogies [2]Analogy

// Analogies returns an unlisted word's analogies. It is faster than [Index.Describe], and needs fewer tables.
func (x *Index) Analogies(word []game.Letter) (analogies Analogies) {
	var reversed wordBuffer
	for d, r := range x.rules() {
		s := r.newSubject(counts.Direction(d).Read(word, reversed[:0]))
		k := r.findRelatives(&s)
		out := make(features, 0, summaryFeatures)
		k.describe(&out)
		analogies[d] = analogyIn(out)
	}
	return analogies
}

// AnalogiesIn reads a word's analogies from the row that [Index.Describe] wrote.
func AnalogiesIn(row []float32) Analogies {
	return Analogies{analogyIn(row), analogyIn(row[directionFeatures:])}
}

// analogyIn reads one direction's analogy from the features that [summary.describe] wrote.
func analogyIn(described []float32) Analogy {
	const confidence, pairs, reverse, support = 1, 3, 10, 12
	return Analogy{
		Confidence: float64(described[confidence]) / plainScale,
		Reverse:    float64(described[reverse]) / plainScale,
		Pairs:      float64(described[pairs]),
		Support:    float64(described[support]),
	}
}
