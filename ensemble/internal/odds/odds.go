// Package odds gives the chance of winning from a board.
//
// Where the rules or a sound search settle it, that is the answer. Elsewhere a small network estimates it,
// and the rules bound the estimate. The numbers in fitted.json are written by `make fit`.
package odds

import (
	_ "embed" // for the fitted numbers
	"encoding/json"
	"sync"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/search"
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
	Kind     propose.Kind
	Move     search.Move
	Rescored bool
	List     ListTraits
}

// Chance returns the chance of winning. It is 1 only if the game cannot be lost under the prior.
func (s Situation) Chance() float64 {
	if chance, settled := s.Settled(); settled {
		return chance
	}
	f := fitted()
	estimate := min(Sigmoid(f.Network.Logit(s.Features(f.Outlook), nil)), mostEstimated)
	if s.Belief.Board.LivesLeft() == 1 {
		return min(estimate, s.Belief.Chance(s.Move.Letter))
	}
	return estimate
}

// Settled returns the chance of winning if it needs no estimate.
func (s Situation) Settled() (chance float64, settled bool) {
	b := s.Belief
	lives, hit := b.Board.LivesLeft(), b.Chance(s.Move.Letter)
	switch {
	case lives >= len(b.Letters): // one open letter hits, so the others cannot take every life
		return 1, true
	case lives == 1 && b.Blanks() == 1:
		return hit, true
	case lives == 1 && s.Move.Sound:
		return min(s.Move.Value, hit), true // they differ by rounding if the move wins whenever it hits
	case s.Move.Sound:
		return s.Move.Value, true
	}
	return 0, false
}
