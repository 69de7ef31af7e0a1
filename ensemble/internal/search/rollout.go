package search

import (
	"context"
	"errors"
	"math/bits"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// A rollout guesses the likeliest letter, except at a few moves, the discrepancies, where it tries other letters too
// (Harvey and Ginsberg, "Limited Discrepancy Search", 1995).
const (
	// runnersUp is how many letters a discrepancy tries besides the greedy one.
	runnersUp = 2
	// discrepancyCost is about the factor by which the work grows for each discrepancy allowed.
	discrepancyCost = 3
)

const (
	// blanksPerWork is how many of a scenario's blanks can be read in one unit of [Work].
	blanksPerWork = 8
	// workPerGroup is the fixed cost of a guess, on top of the cost of its scenarios.
	workPerGroup = 4
	// cancelEvery is the work between two looks at the context: about a millisecond.
	cancelEvery = 1 << 15
)

var errOverBudget = errors.New("the search is over its budget")

// rollout plays games out against a sample of secrets.
type rollout struct {
	scenarios []propose.Scenario
	stack     []member // the groups being played, one above the other

	ctx          context.Context
	scenarioWork Work // the cost of sorting one scenario
	work, limit  Work
	nextCheck    Work
	stopped      error // once set, every result is void
}

// member is a scenario in a group. The low 32 bits are its index, and the high 32 bits mark the blanks that hold the
// letter last guessed.
type member uint64

func (m member) scenario() uint32 { return uint32(m) }
func (m member) places() uint32   { return uint32(m >> 32) }

func newRollout(ctx context.Context, scenarios []propose.Scenario) *rollout {
	r := &rollout{scenarios: scenarios, stack: make([]member, len(scenarios), 4*len(scenarios)), ctx: ctx}
	r.scenarioWork = Work(1 + len(scenarios[0].Fill)/blanksPerWork)
	for i := range r.stack {
		r.stack[i] = member(i)
	}
	return r
}

// tryEach returns, for each letter, the weight of the scenarios that are lost after guessing it. It fails with
// errOverBudget if the total work would pass the limit.
func (r *rollout) tryEach(board game.Board, letters []game.Ranked, discrepancies int, limit Work) ([]float64, error) {
	r.limit, r.stopped = limit, nil
	losses := make([]float64, len(letters))
	for i, l := range letters {
		losses[i] = r.try(r.stack, l.Letter, board.Open(), board.LivesLeft(), discrepancies)
	}
	return losses, r.stopped
}

// spend counts the work of one guess in a group, and reports whether to go on.
func (r *rollout) spend(group []member) bool {
	work := workPerGroup + Work(len(group))*r.scenarioWork
	switch {
	case r.stopped != nil:
	case r.work+work > r.limit:
		r.stopped = errOverBudget
	case r.work >= r.nextCheck:
		r.stopped, r.nextCheck = r.ctx.Err(), r.work+cancelEvery
	}
	if r.stopped == nil {
		r.work += work
	}
	return r.stopped == nil
}

// try returns the weight that a group loses by guessing a letter and then playing on.
func (r *rollout) try(group []member, letter game.Letter, open game.LetterSet, lives, discrepancies int) (lost float64) {
	if !r.spend(group) {
		return 0
	}
	floor := len(r.stack)
	r.stack = slices.Grow(r.stack, len(group))[:floor+len(group)]
	next := r.stack[floor:]
	misses, hits := 0, len(next)
	for _, m := range group {
		s := &r.scenarios[m.scenario()]
		if !s.Letters.Has(letter) {
			next[misses] = member(m.scenario())
			misses++
			continue
		}
		hits--
		next[hits] = member(placesOf(s, letter))<<32 | member(m.scenario())
	}

	open &^= 1 << letter
	lost = r.play(next[:misses], open, lives-1, discrepancies)
	rest := next[hits:]
	slices.Sort(rest)
	for len(rest) > 0 {
		n := 1
		for n < len(rest) && rest[n].places() == rest[0].places() {
			n++
		}
		lost += r.play(rest[:n], open, lives, discrepancies)
		rest = rest[n:]
	}
	r.stack = r.stack[:floor]
	return lost
}

// play returns the weight lost in a group of scenarios that show the same board.
func (r *rollout) play(group []member, open game.LetterSet, lives, discrepancies int) (lost float64) {
	if len(group) <= lives {
		return 0 // each miss rules out at least one scenario
	}
	weight, some := 0.0, game.LetterSet(0)
	for _, m := range group {
		s := &r.scenarios[m.scenario()]
		weight, some = weight+s.Weight, some|s.Letters&open
	}
	if lives == 0 {
		return weight
	}
	if some.Len() <= lives {
		return 0 // at least one of these letters hits, so there are enough lives to try them all
	}
	var present [game.MaxLetters]float64
	for _, m := range group {
		s := &r.scenarios[m.scenario()]
		for rest := uint64(s.Letters & open); rest != 0; rest &= rest - 1 {
			present[bits.TrailingZeros64(rest)%game.MaxLetters] += s.Weight
		}
	}
	best := heaviest(some, &present)
	lost = r.try(group, best, open, lives, discrepancies)
	for range runnersUp * min(discrepancies, 1) {
		some &^= 1 << best
		if some == 0 || lost == 0 {
			break
		}
		best = heaviest(some, &present)
		lost = min(lost, r.try(group, best, open, lives, discrepancies-1))
	}
	return lost
}

func heaviest(letters game.LetterSet, weights *[game.MaxLetters]float64) (best game.Letter) {
	top := -1.0
	for letter := range letters.Letters() {
		if weights[letter] > top {
			best, top = letter, weights[letter]
		}
	}
	return best
}
