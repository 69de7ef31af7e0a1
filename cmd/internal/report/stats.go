package report

import "math"

// z95 is the standard normal quantile of a two-sided 95% interval.
const z95 = 1.959963984540054

// Interval is a 95% confidence interval: its lower and upper end.
type Interval [2]float64

// wilson is the score interval of a proportion (Wilson, 1927). Unlike the normal approximation, it
// keeps a width when every game is won or lost.
func wilson(wins, games int) Interval {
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

func share(part, whole int) float64 { return float64(part) / float64(whole) }

const tenths = 10

// Tenth compares the chances that fell in one tenth of the scale with what then happened.
type Tenth struct {
	From     float64 `json:"from"`
	To       float64 `json:"to"`
	Moves    int     `json:"moves"`
	Chance   float64 `json:"chance"`   // the mean of the chances given
	Observed float64 `json:"observed"` // the share that came true
}

type calibration [tenths]struct {
	moves, cameTrue int
	chances         float64
}

func (c *calibration) add(chance float64, cameTrue bool) {
	bin := &c[min(tenths-1, max(0, int(chance*tenths)))]
	bin.moves++
	bin.chances += chance
	if cameTrue {
		bin.cameTrue++
	}
}

// filled returns the tenths that hold a move.
func (c *calibration) filled() []Tenth {
	var filled []Tenth
	for i, bin := range c {
		if bin.moves > 0 {
			filled = append(filled, Tenth{
				From: share(i, tenths), To: share(i+1, tenths), Moves: bin.moves,
				Chance: bin.chances / float64(bin.moves), Observed: share(bin.cameTrue, bin.moves),
			})
		}
	}
	return filled
}
