package odds

import (
	"math"

	"github.com/hangman/hangman/ensemble/internal/propose"
)

// Outlook is a logistic regression for the chance of winning, from the lives, the blanks and the entropy alone. It is
// too rough to show, but tells the player early which games are nearly won and need no more work. It affects moves, so
// it is fitted on the benchmark's dev words only.
type Outlook [OutlookTerms]float64

// OutlookTerms is the number of an outlook's coefficients.
const OutlookTerms = 6

// Terms returns what an outlook's coefficients multiply.
func Terms(b *propose.Belief) [OutlookTerms]float64 {
	lives, blanks := float64(b.Board.LivesLeft()), float64(b.Blanks())
	return [...]float64{1, lives, math.Log(lives), math.Sqrt(b.Entropy), b.Entropy / blanks, blanks}
}

func (o Outlook) logit(b *propose.Belief) float64 {
	terms := Terms(b)
	return dot(o[:], terms[:])
}

// Chance returns the outlook's estimate of the chance of winning.
func (o Outlook) Chance(b *propose.Belief) float64 {
	// The regression is too low for a secret that is nearly known. The likeliest secret's chance is at least
	// exp(-entropy), so the chance of winning is too.
	return max(Sigmoid(o.logit(b)), math.Exp(-b.Entropy))
}

// Sigmoid turns log odds into a chance.
func Sigmoid(logit float64) float64 { return 1 / (1 + math.Exp(-logit)) }
