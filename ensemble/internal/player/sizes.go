package player

import (
	"math"

	"github.com/hangman/hangman/ensemble/internal/propose"
)

// How many words to make up. Time grows in proportion, and strength ever more slowly.
const (
	pilotSize = 40
	// clearSize and closeSize are the sizes for a board of typicalLength letters in a game that could go either way.
	// closeSize applies if the best letter leads the next by less than closeLead.
	clearSize     = 160
	closeSize     = 400
	closeLead     = 0.25
	typicalLength = 6
)

// When more made-up words would change nothing.
const (
	// Below an entropy of smallEntropy nats, the pilot sample holds every word that matters. Below largeEntropy, a
	// sample of clearSize words holds them all.
	smallEntropy = 1.5
	largeEntropy = 3
	// mostlyListed is the chance of a listed secret from which the listed words decide.
	mostlyListed = 0.9
	// worthRedoing is how many times larger than the pilot a second sample must be.
	worthRedoing = 1.6
)

// sampleSize returns how many words to make up for a board that its pilot sample left in doubt.
//
// A sample of n words picks a slightly worse letter, at a cost in proportion to stake/n, where the stake is the chance
// of winning that a life is worth. It takes time in proportion to n times the word's length. So the best n is in
// proportion to the square root of stake/length.
func sampleSize(pilot *propose.Belief, outlook, effort float64) int {
	if pilot.Exact || pilot.Listed > mostlyListed || pilot.Entropy < smallEntropy {
		return pilotSize
	}
	if pilot.Sketched { // known words decide the board
		effort = 1
	}
	size := float64(clearSize)
	if pilot.Lead() < closeLead && pilot.Entropy > largeEntropy {
		size = closeSize
	}
	stake := 4 * outlook * (1 - outlook) // 1 in an even game
	size *= effort * math.Sqrt(stake*typicalLength/float64(max(pilot.LongestWord(), typicalLength)))
	if size < worthRedoing*pilotSize {
		return pilotSize
	}
	return int(size)
}
