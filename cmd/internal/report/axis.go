package report

import (
	"math"
	"slices"
	"strconv"
)

// axis is the range of one direction of a chart.
type axis struct {
	low, high float64
	whole     bool // the axis is a count, so only whole numbers are labelled
}

// spanning returns the axis that just holds the values, or [0, 1] if there are none.
func spanning(values []float64) axis {
	if len(values) == 0 {
		return axis{low: 0, high: 1}
	}
	a := axis{low: slices.Min(values), high: slices.Max(values)}
	// A range that is tiny beside its ends could not be divided into ticks, because of rounding, so it is widened.
	const finest = 1e-6
	if size := max(1, math.Abs(a.low)); a.high-a.low < finest*size {
		a.low, a.high = a.low-size, a.high+size
	}
	return a
}

// place is how far along the axis a value lies, from 0 to 1.
func (a axis) place(value float64) float64 { return (value - a.low) / (a.high - a.low) }

// tick is a labelled place on an axis.
type tick struct {
	At    float64
	Label string
}

// ticks returns ticks whose spacing is 1, 2 or 5 times a power of ten. The spacing is the smallest that divides the
// axis into no more than the given number of steps.
func (a axis) ticks(steps int) []tick {
	finest := (a.high - a.low) / float64(steps)
	if a.whole {
		finest = max(1, finest)
	}
	power := math.Pow(10, math.Floor(math.Log10(finest)))
	var step float64
	for _, multiple := range []float64{1, 2, 5, 10} {
		step = multiple * power
		if step >= finest {
			break
		}
	}
	var ticks []tick
	for i := int(math.Ceil(a.low / step)); float64(i)*step <= a.high; i++ {
		value := float64(i) * step
		ticks = append(ticks, tick{a.place(value), strconv.FormatFloat(value, 'f', -1, 32)})
	}
	return ticks
}
