package search

import (
	"math/bits"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
)

// Games are played out greedily, but for a few discrepancies: a limited discrepancy search (Harvey and Ginsberg, 1995).
const (
	// runnersUp is how many letters a discrepancy tries besides the greedy one.
	runnersUp = 2
	// discrepancyCost is about how many times more work each discrepancy allowed makes.
	discrepancyCost = 3
)

// rollout plays games out against a sample of secrets.
type rollout struct {
	scenarios []propose.Scenario
	stack     []member // the groups being played, one above the other
}

// member is a scenario in a group: its number, below a key for where the last letter stands in it.
type member uint64

func (m member) scenario() uint32 { return uint32(m) }
func (m member) places() uint32   { return uint32(m >> 32) }

func newRollout(scenarios []propose.Scenario) *rollout {
	t := &rollout{scenarios, make([]member, len(scenarios), 4*len(scenarios))}
	for i := range t.stack {
		t.stack[i] = member(i)
	}
	return t
}

// try returns the weight that a group wins by guessing a letter and then playing on.
func (t *rollout) try(group []member, letter game.Letter, open game.LetterSet, lives, discrepancies int) (won float64) {
	floor := len(t.stack)
	t.stack = slices.Grow(t.stack, len(group))[:floor+len(group)]
	next := t.stack[floor:]
	misses, hits := 0, len(next)
	for _, m := range group {
		s := &t.scenarios[m.scenario()]
		if !s.Letters.Has(letter) {
			next[misses] = member(m.scenario())
			misses++
			continue
		}
		hits--
		next[hits] = member(placesOf(s, letter))<<32 | member(m.scenario())
	}

	open &^= 1 << letter
	if misses > 0 && lives > 1 {
		won = t.play(next[:misses], open, lives-1, discrepancies)
	}
	rest := next[hits:]
	slices.Sort(rest)
	for len(rest) > 0 {
		n := 1
		for n < len(rest) && rest[n].places() == rest[0].places() {
			n++
		}
		won, rest = won+t.play(rest[:n], open, lives, discrepancies), rest[n:]
	}
	t.stack = t.stack[:floor]
	return won
}

// play returns the weight won in a group of scenarios that show the same board.
func (t *rollout) play(group []member, open game.LetterSet, lives, discrepancies int) float64 {
	weight, some := 0.0, game.LetterSet(0)
	for _, m := range group {
		s := &t.scenarios[m.scenario()]
		weight, some = weight+s.Weight, some|s.Letters
	}
	if some &= open; len(group) <= lives || some.Len() == 0 {
		return weight // each miss rules out at least one scenario
	}
	var present [game.MaxLetters]float64
	for _, m := range group {
		s := &t.scenarios[m.scenario()]
		for rest := uint64(s.Letters & open); rest != 0; rest &= rest - 1 {
			present[bits.TrailingZeros64(rest)%game.MaxLetters] += s.Weight
		}
	}
	best := heaviest(some, &present)
	won := t.try(group, best, open, lives, discrepancies)
	for range runnersUp * min(discrepancies, 1) {
		if some &^= 1 << best; some == 0 || won >= weight*(1-1e-9) {
			break
		}
		best = heaviest(some, &present)
		won = max(won, t.try(group, best, open, lives, discrepancies-1))
	}
	return won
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
