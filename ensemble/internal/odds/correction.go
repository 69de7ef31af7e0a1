package odds

import "github.com/hangman/hangman/ensemble/internal/propose"

// Correction adapts the network's log odds to the secrets that people really set. The network learns from secrets that
// are drawn from the prior, and so cannot know where the prior is wrong. The zero value corrects nothing.
type Correction [4]float64

// LogOddsTerm is the place of the network's log odds among a correction's terms.
const LogOddsTerm = 1

// CorrectionTerms returns what a correction's coefficients multiply, given the network's log odds.
func CorrectionTerms(logOdds float64, b *propose.Belief) Correction {
	return Correction{1, logOdds, b.Listed, indicator(b.IsPhrase())}
}

func (c Correction) apply(logOdds float64, b *propose.Belief) float64 {
	terms := CorrectionTerms(logOdds, b)
	return logOdds + dot(c[:], terms[:])
}
