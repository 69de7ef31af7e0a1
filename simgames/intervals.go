package simgames

import "math"

// z95 is the standard normal quantile of a two-sided 95% interval.
const z95 = 1.959963984540054

// Interval is a 95% confidence interval: its lower and upper end.
type Interval [2]float64

// wilson is the score interval of a proportion (Wilson, 1927). Unlike the normal approximation, it
// keeps a width when every game is won or lost.
func wilson(wins, games int) Interval {
	if games == 0 {
		return Interval{0, 1}
	}
	n, p := float64(games), share(wins, games)
	centre := p + z95*z95/(2*n)
	margin := z95 * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))
	scale := 1 + z95*z95/n
	// Rounding must not leave a rate of 0 or 1 outside its own interval.
	return Interval{min(p, max(0, (centre-margin)/scale)), max(p, min(1, (centre+margin)/scale))}
}

// pairedInterval bounds the difference in win rate of two players on the same words, from the games
// that only one of them won. It is the Wald interval with one more game of each kind (Bonett and
// Price, 2012), so that a few games without a disagreement do not pass for certainty.
func pairedInterval(onlyA, onlyB, games int) Interval {
	a, b := share(onlyA+1, games+2), share(onlyB+1, games+2)
	margin := z95 * math.Sqrt((a+b-(a-b)*(a-b))/float64(games+2))
	return Interval{max(-1, a-b-margin), min(1, a-b+margin)}
}

// share returns part/whole. It takes 0/0 to be 0.
func share(part, whole int) float64 { return float64(part) / float64(max(1, whole)) }
