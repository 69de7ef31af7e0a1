package player

import "math"

// outlook estimates the chance of winning from the lives left, the entropy of the secret in nats, and
// the number of blanks. It is a logistic regression on the moves of ngram's games against the
// benchmark's dev words; eval reports how well it is calibrated on any others.
func outlook(lives int, entropy, blanks float64) float64 {
	l := float64(lives)
	logit := 2.749 + 0.347*l + 0.762*math.Log(l) - 3.05*math.Sqrt(entropy) - 0.461*entropy/blanks + 0.941*blanks
	// The fit is too smooth for a secret that is all but known: the likeliest one has at least this chance.
	return max(1/(1+math.Exp(-logit)), math.Exp(-entropy))
}
