package simgames

const tenths = 10

// Tenth is one of ten bins for calibration. It compares the chances that a strategy gave, from From up to To, with how
// often they came true.
type Tenth struct {
	From     float64 `json:"from"`
	To       float64 `json:"to"`
	Moves    int     `json:"moves"`
	Chance   float64 `json:"chance"`   // the mean of the chances given
	Observed float64 `json:"observed"` // the share that came true
}

// calibration holds the running totals of each tenth.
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
