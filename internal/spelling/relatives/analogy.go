package relatives

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/counts"
)

// Analogy is how strongly a word's relatives with other endings suggest it. Read backward, it is about beginnings.
type Analogy struct {
	// Confidence is that of the best relative, from 0 to 1. If "walked" is listed, then "walking" gets the share of
	// the words in -ed that have a relative in -ing.
	Confidence float64
	// Reverse is the best of the opposite shares: of the words in -ing, those that have a relative in -ed.
	Reverse float64
	// Pairs grows with the log of how many pairs of listed words follow the best relative's rule.
	Pairs float64
	// Support grows with the log of the sum of all the relatives' confidences.
	Support float64
}

// Analogies are a word's, by direction.
type Analogies [2]Analogy

// Analogies returns those of an unlisted word. It takes a part of the time and tables of [Index.Describe].
func (x *Index) Analogies(word []game.Letter) (analogies Analogies) {
	var reversed wordBuffer
	for d, r := range x.rules() {
		s := r.newSubject(counts.Direction(d).Read(word, reversed[:0]))
		k := r.findKin(&s)
		out := make(features, 0, kinFeatures)
		k.describe(&out)
		analogies[d] = analogyIn(out)
	}
	return analogies
}

// AnalogiesIn reads a word's analogies from its features.
func AnalogiesIn(row []float32) Analogies {
	return Analogies{analogyIn(row), analogyIn(row[directionFeatures:])}
}

// analogyIn picks from what [kin.describe] wrote.
func analogyIn(described []float32) Analogy {
	const confidence, pairs, reverse, support = 1, 3, 10, 12
	return Analogy{
		Confidence: float64(described[confidence]) / plainScale,
		Reverse:    float64(described[reverse]) / plainScale,
		Pairs:      float64(described[pairs]),
		Support:    float64(described[support]),
	}
}
