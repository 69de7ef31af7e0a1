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

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/search"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
)

// mostEstimated is the highest chance that an estimate can have.
const mostEstimated = 0.9999

//go:embed fitted.json
var fittedJSON []byte

// Fitted is the content of fitted.json.
type Fitted struct {
	Outlook Outlook `json:"outlook"`
	Network Network `json:"network"`
	// Corrections has an entry for each set of shares that real secrets were played with.
	Corrections map[language.SharesName]Correction `json:"corrections"`
}

var shipped = sync.OnceValue(func() (f Fitted) {
	if err := json.Unmarshal(fittedJSON, &f); err != nil {
		panic("odds: fitted.json: " + err.Error()) // it is part of the program
	}
	return f
})

// Shipped returns the numbers that the program plays with.
func Shipped() Fitted { return shipped() }

// Situation is all that the chance of winning depends on.
type Situation struct {
	Belief   *propose.Belief
	Move     search.Move
	Rescored bool
	// ByNetworks says that networks rescored the belief. A player that has them wins more from the same belief.
	ByNetworks bool
	List       ListTraits
}

// Chance returns the chance of winning. It is 1 only if the game cannot be lost under the prior.
func (s Situation) Chance() float64 {
	if chance, settled := s.Settled(); settled {
		return chance
	}
	b, logOdds := s.Belief, s.NetworkLogit()
	if b.Prior.Kind == prior.Any {
		logOdds = Shipped().Corrections[b.Prior.Language.Shares].apply(logOdds, b)
	}
	estimate := Sigmoid(logOdds)
	if b.Board.LivesLeft() == 1 {
		estimate = min(estimate, b.Chance(s.Move.Letter))
	}
	return max(min(estimate, mostEstimated), b.TopChance()) // to spell out the likeliest secret costs no life
}

// NetworkLogit returns the network's estimate of the log odds of winning, before any correction.
func (s Situation) NetworkLogit() float64 {
	network := Shipped().Network
	return network.Logit(s.Features(), nil)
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
