package propose

import (
	"math"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// doubt keeps a chance that comes from a sample this far from 0 and 1, since a sample can prove nothing.
const doubt = 1e-4

// Belief is a weighted sample of the secrets that fit a board.
type Belief struct {
	*space
	Prior *prior.Prior
	// Letters ranks the open letters by their chance of being in a blank. A chance is 1 only if the hit is certain.
	Letters []game.Ranked
	// Entropy is the uncertainty about the secret, in nats.
	Entropy float64
	// Listed is the chance that the secret is listed. Listed words that stand in for unlisted ones do not count.
	Listed float64
	// Sketched says that the made-up words come from [kneserney.Sketch], since known words decide the board.
	Sketched bool
	spelling *kneserney.Model

	// [Belief.infer] sets the fields below.
	secrets      candidate.Set // their weights sum to one
	marginals    [][]float64   // by slot, each word's chance within the lattice
	totalPrior   float64       // the prior of the lattice plus that of the whole phrases
	latticeShare float64       // the lattice's share of totalPrior
	left         float64       // the share of totalPrior that is not excluded
}

// Judge returns a factor for the weight of each made-up word of one slot, or nil to leave them as they are.
// It gets the words with their chances of standing there.
type Judge func(madeUp candidate.Set) (factors []float64, err error)

// Rescore multiplies the weights of made-up words by a judge's factors, and reports whether it gave any.
// Words with an apostrophe are left out, since no judge can read an apostrophe.
func (b *Belief) Rescore(judge Judge) (changed bool, err error) {
	for at := range b.marginals {
		s := b.slots[at]
		if s.Joined {
			continue
		}
		nodes, madeUp := b.madeUpAt(at)
		factors, err := judge(madeUp)
		if err != nil {
			return false, err
		}
		for i, factor := range factors {
			s.nodes[nodes[i]].Emit *= factor
			changed = true
		}
	}
	if changed {
		b.infer()
	}
	return changed, nil
}

// madeUpAt returns the made-up words of a slot, with their chances of standing there, and the node of each.
func (b *Belief) madeUpAt(at int) (nodes []int, madeUp candidate.Set) {
	s := b.slots[at]
	for node := len(s.Rows); node < len(s.Words); node++ {
		if s.Words[node].IsMadeUp() {
			nodes = append(nodes, node)
			madeUp = append(madeUp, s.weighed(node, b.marginals[at][node]*b.latticeShare/b.left))
		}
	}
	return nodes, madeUp
}

// weigh works out the letters' chances, and what else follows from the secrets' weights.
func (b *Belief) weigh() {
	var chances [game.MaxLetters]float64
	open := b.Board.Open()
	inAll := open
	b.Listed = 0
	for i := range b.secrets {
		c := &b.secrets[i]
		hidden := prior.HiddenLetters(c.Letters, b.pattern)
		inAll &= hidden
		for l := range hidden.Letters() {
			chances[l%game.MaxLetters] += c.Weight
		}
		if c.Listed && c.Chance > 0 {
			b.Listed += c.Weight
		}
	}
	certain := b.Exact || open.Len() == 1
	for l := range open.Letters() {
		chances[l] = temper(chances[l], certain, inAll.Has(l))
	}
	b.Letters = game.Rank(chances[:], open)
	b.Entropy = b.secrets.Entropy()
}

// temper returns a chance that is exactly 1 only if the event is certain. A chance from a sample is kept away from 0
// and 1. An exact chance is 1 if the event always happens, and otherwise below 1, however its sum was rounded.
func temper(chance float64, exact, always bool) float64 {
	const rounding = 1e-12
	switch {
	case !exact:
		return doubt + (1-2*doubt)*min(chance, 1)
	case always:
		return 1
	}
	return min(chance, 1-rounding)
}

// Lead returns the likeliest letter's chance minus the next letter's.
func (b *Belief) Lead() float64 {
	if len(b.Letters) == 1 {
		return 1
	}
	return b.Letters[0].Score - b.Letters[1].Score
}

// Chance returns an open letter's chance of being in a blank.
func (b *Belief) Chance(letter game.Letter) float64 {
	return b.Letters[slices.IndexFunc(b.Letters, func(r game.Ranked) bool { return r.Letter == letter })].Score
}

// SurelyListed reports whether the secret is almost certainly listed, and the sample holds every listed candidate.
func (b *Belief) SurelyListed() bool { return b.Listed > 0.99 && (!b.IsPhrase() || b.Exact) }

// Surprise returns how unexpected the secret looks so far, in nats per letter: the surprise of the board plus the
// entropy that is left, divided by the secret's length. It is high for an odd spelling.
func (b *Belief) Surprise() float64 {
	return (b.Entropy - math.Log(b.totalPrior)) / float64(len(b.pattern))
}

// HasMadeUp reports whether any secret of the sample holds a made-up word.
func (b *Belief) HasMadeUp() bool { return slices.ContainsFunc(b.secrets, candidate.Word.IsMadeUp) }

// Size returns the number of secrets in the sample.
func (b *Belief) Size() int { return len(b.secrets) }
