package search

import (
	"math"
	"math/bits"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// placesOf returns a bit mask of the blanks that hold a letter.
func placesOf(s *propose.Scenario, letter game.Letter) (places uint32) {
	for _, filled := range s.Fill {
		// Past 32 blanks this wraps around, and at worst two outcomes are taken as one.
		if places = bits.RotateLeft32(places, 1); filled == letter {
			places ^= 1
		}
	}
	return places
}

// information returns the entropy of a guess's outcome, in nats.
func information(scenarios []propose.Scenario, letter game.Letter) (entropy float64) {
	var outcomes [251]float64 // a hash table, of prime size so that masks with one bit do not collide
	for i := range scenarios {
		s, places := &scenarios[i], uint32(0)
		if s.Letters.Has(letter) {
			places = placesOf(s, letter)
		}
		outcomes[places%uint32(len(outcomes))] += s.Weight
	}
	for _, p := range outcomes {
		if p > 0 {
			entropy -= p * math.Log(p)
		}
	}
	return entropy
}
