package propose

import (
	"math"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// doubt is the least chance of being wrong that is left by a sample, which can prove nothing.
const doubt = 1e-4

// Belief is a weighted sample of the secrets that fit a board.
type Belief struct {
	*space
	Prior *prior.Prior
	// Letters ranks the open letters by their chance of being in a blank. One is 1 only if that is certain.
	Letters []game.Ranked
	// Entropy is the uncertainty about the secret, in nats.
	Entropy float64
	// Listed is the chance that the secret is listed. Listed words that stand in for unlisted ones do not count.
	Listed float64
	// Sketched says that the made-up words are a rough model's, since known words decide the board.
	Sketched bool
	spelling *kneserney.Model

	// What [Belief.infer] works out.
	secrets      candidate.Set // their weights sum to one
	marginals    [][]float64   // of each word of each slot, within the lattice
	totalPrior   float64       // of the lattice and the phrases
	latticeShare float64       // of totalPrior
	left         float64       // the share of totalPrior that is not excluded
}

// Judge returns a factor for the weight of each made-up word of one slot, or nil to leave them as they are.
// It gets the words with their chances of standing there.
type Judge func(madeUp candidate.Set) (factors []float64, err error)

// Rescore multiplies the weights of made-up words by a judge's factors, and reports whether it gave any.
// Words with an apostrophe are left out, since no judge knows one.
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

// temper makes a chance exactly 1 only if it is certain. A chance from a sample is kept away from 0 and 1. An
// exact one is 1 if the event always happens, and otherwise just below it, however the sum was rounded.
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

// Lead returns how much likelier the best letter is than the next.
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

// SurelyListed reports whether the secret is all but surely listed, and the sample holds every such secret.
func (b *Belief) SurelyListed() bool { return b.Listed > 0.99 && (!b.IsPhrase() || b.Exact) }

// Surprise returns how unexpected the secret looks so far, in nats a letter: the surprise at the board and what
// is still unknown, over the secret's length. Odd spellings have much.
func (b *Belief) Surprise() float64 {
	return (b.Entropy - math.Log(b.totalPrior)) / float64(len(b.pattern))
}

// HasMadeUp reports whether any secret of the sample holds a made-up word.
func (b *Belief) HasMadeUp() bool { return slices.ContainsFunc(b.secrets, candidate.Word.IsMadeUp) }

// Size returns the number of secrets in the sample.
func (b *Belief) Size() int { return len(b.secrets) }
