// Package odds gives the chance of winning from a board.
//
// The chance is exact where the rules settle it, or where search has played against every possible secret. Elsewhere a
// small network estimates it, and the rules bound the estimate. `make fit` writes the numbers in fitted.json.
package odds

import (
	_ "embed" // for the fitted numbers
	"encoding/json"
	"math"
	"slices"
	"sync"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/search"
	"github.com/hangman/hangman/game"
)

// mostEstimated is the highest chance that an estimate can have.
const mostEstimated = 0.9999

//go:embed fitted.json
var fittedJSON []byte

// Fitted is the content of fitted.json.
type Fitted struct {
	Outlook Outlook `json:"outlook"`
	Network Network `json:"network"`
}

var fitted = sync.OnceValue(func() (f Fitted) {
	if err := json.Unmarshal(fittedJSON, &f); err != nil {
		panic("odds: fitted.json: " + err.Error()) // it is part of the program
	}
	return f
})

// FittedOutlook returns the outlook that the program plays with.
func FittedOutlook() Outlook { return fitted().Outlook }

// Situation is all that the chance of winning depends on.
type Situation struct {
	Belief   *propose.Belief
	Move     search.Move
	Rescored bool
	List     ListTraits
}

// Chance returns the chance of winning. It is 1 only if the game cannot be lost under the prior.
func (s Situation) Chance() float64 {
	if chance, settled := s.Settled(); settled {
		return chance
	}
	f, b := fitted(), s.Belief
	logOdds := f.Network.Logit(s.Features(f.Outlook), nil) + b.Prior.Ease(b.Role())*b.Listed
	estimate := Sigmoid(logOdds)
	if b.Board.LivesLeft() == 1 {
		estimate = min(estimate, b.Chance(s.Move.Letter))
	}
	return max(min(estimate, mostEstimated), b.TopChance()) // to spell out the likeliest secret costs no life
}

// ByLetter returns the chance of winning after each letter that was played out, given the chance after the chosen move.
// Rollouts know every scenario, so they win more than real play does. So each letter's share of wins is scaled by the
// factor that turns the chosen move's share into its chance.
func (s Situation) ByLetter(chance float64) []game.Ranked {
	b := s.Belief
	chances := slices.Clone(s.Move.Values)
	for i, rival := range chances {
		switch {
		case rival.Letter == s.Move.Letter || rival.Score == s.Move.Value || b.Board.LivesLeft() >= len(b.Letters):
			chances[i].Score = chance
		case b.Board.LivesLeft() == 1:
			chances[i].Score = min(chance*rival.Score/s.Move.Value, b.Chance(rival.Letter), mostEstimated)
		default:
			chances[i].Score = min(chance*rival.Score/s.Move.Value, mostEstimated)
		}
	}
	return chances
}

// Settled returns the chance of winning if it needs no estimate.
func (s Situation) Settled() (chance float64, settled bool) {
	b := s.Belief
	lives := b.Board.LivesLeft()
	switch {
	case lives >= len(b.Letters): // one open letter hits, so the others cannot take every life
		return 1, true
	case b.Blanks() == 1:
		return chanceOfOneBlank(b.Letters, lives), true
	case s.Move.Sound:
		return max(s.Move.Value, b.TopChance()), true
	}
	return 0, false
}

// chanceOfOneBlank returns the chance that one of the likeliest letters fills the blank before the lives run out.
func chanceOfOneBlank(ranked []game.Ranked, lives int) (chance float64) {
	if ranked[lives].Score == 0 {
		return 1
	}
	for _, letter := range ranked[:lives] {
		chance += letter.Score
	}
	return min(chance, math.Nextafter(1, 0))
}
