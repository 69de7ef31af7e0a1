package lstm

import "time"

// DefaultDuration is how long training takes unless it is told otherwise.
const DefaultDuration = 10 * time.Minute

// coolDown is the share of a run, at its end, over which the learning rate falls linearly to zero.
const coolDown = 0.7

// schedule is how long a run is, in steps or in time, and how far it has come.
type schedule struct {
	step, steps       int
	elapsed, duration time.Duration
}

// done returns the share of the run that is over.
func (s schedule) done() float64 {
	if s.steps > 0 {
		return min(1, float64(s.step)/float64(s.steps))
	}
	return min(1, float64(s.elapsed)/float64(s.duration))
}

// rate returns the share of the peak learning rate for the next step.
func (s schedule) rate() float64 { return min(1, (1-s.done())/coolDown) }
