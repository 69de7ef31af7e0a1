package ensemble

import (
	"math"
	"math/bits"
	"slices"

	"github.com/hangman/hangman/game"
)

const (
	// lookLetters and lookWithin choose the letters that look-ahead tries: the likeliest few, if
	// their chance is that near the best.
	lookLetters = 5
	lookWithin  = 0.2
	// lookSize is the most secrets that games are played out against.
	lookSize = 1000
	// lookEntropy, in nats, is where so many secrets are possible that a sample of them is soon told
	// apart, and playing it out says nothing about the real game.
	lookEntropy = 7.5
	// lookTrust is how much a letter's lower chance counts against the gain that look-ahead sees in
	// it, since part of that gain is the luck of the sample.
	lookTrust = 0.02
	// informationWorth is the chance of a hit that is worth giving up for a nat about the secret.
	informationWorth = 0.1
)

// lookAhead chooses among the likeliest letters, by the weight that each wins when greedy play follows it.
func lookAhead(b *belief) (best game.Letter) {
	rivals := b.letters[:1]
	for _, r := range b.letters[1:min(lookLetters, len(b.letters))] {
		if r.Score > 0 && rivals[0].Score-r.Score <= lookWithin {
			rivals = b.letters[:len(rivals)+1]
		}
	}
	if len(rivals) == 1 {
		return rivals[0].Letter
	}
	t, top, playOut := newTable(sampleScenarios(b, lookSize)), math.Inf(-1), b.entropy < lookEntropy
	for _, r := range rivals {
		merit := lookTrust * (r.Score + informationWorth*information(t.scenarios, r.Letter))
		if playOut {
			merit += t.try(t.stack, r.Letter, b.board.Open(), b.board.LivesLeft())
		}
		if merit > top {
			best, top = r.Letter, merit
		}
	}
	return best
}

// table plays games out against a sample of secrets.
type table struct {
	scenarios []scenario
	stack     []member // the groups being played, one above the other
}

// member is a scenario in a group: its number, below a key for where the last letter stands in it.
type member uint64

func (m member) scenario() uint32 { return uint32(m) }
func (m member) places() uint32   { return uint32(m >> 32) }

func newTable(scenarios []scenario) *table {
	t := &table{scenarios, make([]member, len(scenarios), 4*len(scenarios))}
	for i := range t.stack {
		t.stack[i] = member(i)
	}
	return t
}

// try returns the weight that a group wins by guessing a letter and then playing greedily.
func (t *table) try(group []member, letter game.Letter, open game.LetterSet, lives int) (won float64) {
	floor := len(t.stack)
	t.stack = slices.Grow(t.stack, len(group))[:floor+len(group)]
	next := t.stack[floor:]
	misses, hits := 0, len(next)
	for _, m := range group {
		s := &t.scenarios[m.scenario()]
		if !s.letters.Has(letter) {
			next[misses] = member(m.scenario())
			misses++
			continue
		}
		hits--
		next[hits] = member(s.places(letter))<<32 | member(m.scenario())
	}

	open &^= 1 << letter
	if misses > 0 && lives > 1 {
		won = t.play(next[:misses], open, lives-1)
	}
	rest := next[hits:]
	slices.Sort(rest)
	for len(rest) > 0 {
		n := 1
		for n < len(rest) && rest[n].places() == rest[0].places() {
			n++
		}
		won, rest = won+t.play(rest[:n], open, lives), rest[n:]
	}
	t.stack = t.stack[:floor]
	return won
}

// play returns the weight that greedy play wins in a group of scenarios that show the same board.
func (t *table) play(group []member, open game.LetterSet, lives int) float64 {
	weight, some := 0.0, game.LetterSet(0)
	for _, m := range group {
		s := &t.scenarios[m.scenario()]
		weight, some = weight+s.weight, some|s.letters
	}
	if some &= open; len(group) <= lives || some.Len() == 0 {
		return weight // each miss rules out at least one scenario
	}
	var present [game.MaxLetters]float64
	for _, m := range group {
		s := &t.scenarios[m.scenario()]
		for rest := uint64(s.letters & open); rest != 0; rest &= rest - 1 {
			present[bits.TrailingZeros64(rest)%game.MaxLetters] += s.weight
		}
	}
	best, top := game.Letter(0), -1.0
	for letter := range some.Letters() {
		if present[letter] > top {
			best, top = letter, present[letter]
		}
	}
	return t.try(group, best, open, lives)
}
