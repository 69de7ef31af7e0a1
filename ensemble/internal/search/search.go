// Package search is the player's last stage: it picks a letter by playing games out against scenarios.
package search

import (
	"math"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// breadth says how widely look-ahead searches.
type breadth struct {
	// letters and within choose the letters to try: the likeliest few, if their chance is that near the best.
	letters int
	within  float64
	// secrets is the most that games are played out against.
	secrets int
	// entropy, in nats, is where so many secrets are possible that a sample of them is soon told
	// apart, and playing it out says nothing about the real game.
	entropy float64
	// caution is how much a letter's lower chance counts against the gain that look-ahead sees in
	// it, since part of that gain is the luck of the sample.
	caution float64
	// effort bounds the work spent on discrepancies, in scenarios played out for each letter tried.
	effort int
}

// Made-up words are a sample of those that fit. Listed words are all known, so a game played out
// against them is the real one, and even an unlikely letter may prove the best.
var (
	amongMadeUp = breadth{letters: 5, within: 0.2, secrets: 1000, entropy: 7.5, caution: 0.02}
	amongListed = breadth{letters: 8, within: 1, secrets: 12000, entropy: 9.4, caution: 0.002, effort: 30000}
)

// informationWorth is the chance of a hit that is worth giving up for a nat about the secret.
const informationWorth = 0.1

// Choose chooses among the likeliest letters, by the weight that each wins when the game is played out.
func Choose(b *propose.Belief) (best game.Letter) {
	f := amongMadeUp
	if b.SurelyListed() {
		f = amongListed
	}
	rivals := b.Letters[:1]
	for _, r := range b.Letters[1:min(f.letters, len(b.Letters))] {
		if r.Score > 0 && rivals[0].Score-r.Score <= f.within {
			rivals = b.Letters[:len(rivals)+1]
		}
	}
	if len(rivals) == 1 {
		return rivals[0].Letter
	}
	t, top, playOut := newRollout(b.Scenarios(f.secrets)), math.Inf(-1), b.Entropy < f.entropy
	discrepancies := 0
	for work := len(t.scenarios) * discrepancyCost; work <= f.effort; work *= discrepancyCost {
		discrepancies++
	}
	for _, r := range rivals {
		merit := f.caution * (r.Score + informationWorth*information(t.scenarios, r.Letter))
		if playOut {
			merit += t.try(t.stack, r.Letter, b.Board.Open(), b.Board.LivesLeft(), discrepancies)
		}
		if merit > top {
			best, top = r.Letter, merit
		}
	}
	return best
}
