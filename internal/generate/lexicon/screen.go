package main

import (
	"slices"

	"github.com/hangman/hangman/internal/meaning"
)

// Word vectors are learnt from the web, where harmless words such as "Asian" and "teen" often occur beside obscene
// words. A vector is tainted if at least taintingWords offensive vectors have a cosine of taintingCosine or more with
// it. That holds for a few hundred words in each language.
const taintingWords, taintingCosine = 8, 0.42

// screenVectors removes the vectors of offensive and tainted words, so that similarity never links them to a text or to
// another word. A tainted word that no collection has is barred too.
func (m *meanings) screenVectors() {
	isMember := map[string]bool{}
	for _, c := range m.collections {
		for _, member := range c.members {
			isMember[member.text] = true
		}
	}
	all, tainted := m.data.Vectors, taintedVectors(m.data)
	m.data.Vectors = nil
	places := map[int]int{} // the new index of each vector that stays, by its old index
	for i := range m.data.Terms {
		term := &m.data.Terms[i]
		old := term.Vector
		switch {
		case old == meaning.NoVector:
		case term.Barred || tainted[old]:
			term.Vector, term.Barred = meaning.NoVector, !isMember[term.Text]
		default:
			if _, known := places[old]; !known {
				places[old], m.data.Vectors = len(places), append(m.data.Vectors, all[old])
			}
			term.Vector = places[old]
		}
	}
}

// taintedVectors reports, for each of the data's vectors, whether it is tainted.
func taintedVectors(d meaning.Data) []bool {
	var offensive []int
	for _, term := range d.Terms {
		if term.Barred && term.Vector != meaning.NoVector && !slices.Contains(offensive, term.Vector) {
			offensive = append(offensive, term.Vector)
		}
	}
	tainted := make([]bool, len(d.Vectors))
	for i := range d.Vectors {
		near := 0
		for _, other := range offensive {
			if d.Vectors[i].Cosine(&d.Vectors[other]) >= taintingCosine {
				near++
			}
		}
		tainted[i] = near >= taintingWords
	}
	return tainted
}
