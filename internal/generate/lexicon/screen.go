package main

import (
	"slices"

	"github.com/hangman/hangman/internal/meaning"
)

// Word vectors are learnt from the web, where harmless words such as "Asian" and "teen" keep obscene company. A vector is
// tainted if so many offensive words lie so close to it. That holds for a few hundred words in each language.
const taintingWords, taintingCosine = 8, 0.42

// screenVectors takes the vector from each offensive word and each tainted one, so that no text leads to or from them by
// likeness. A tainted word that no collection has is barred too.
func (m *meanings) screenVectors() {
	isMember := map[string]bool{}
	for _, c := range m.collections {
		for _, member := range c.members {
			isMember[member.text] = true
		}
	}
	all, tainted := m.data.Vectors, taintedVectors(m.data)
	m.data.Vectors = nil
	places := map[int]int{} // of the vectors that stay, by their old ones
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

// taintedVectors has an answer for each of the data's vectors.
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
