// Package propose is the player's first stage: it forms one belief about the whole secret.
//
// Each word of the board is a slot, so a single word is a phrase of one slot. The sources of a [prior.Prior] fill
// the slots with candidates, a lattice joins them, and the belief ends as a weighted sample of whole secrets.
package propose

import (
	"sync"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// Proposer forms beliefs in one language, and holds the models that make words up. It is safe for concurrent use.
//
// A lexicon with usage knows nearly every secret that people set. So its boards are first weighed with a sketch:
// Kneser-Ney models that are built from a sample of the list. The full models are built only when a board depends on
// made-up words.
type Proposer struct {
	sketch *kneserney.Model // nil without usage
	full   func() *kneserney.Model
}

// New returns the proposer of a language.
func New(lang *language.Language, cache tablecache.Dir) *Proposer {
	pr := &Proposer{full: sync.OnceValue(func() *kneserney.Model { return kneserney.New(lang.List, cache) })}
	if lang.HasUsage() {
		pr.sketch = kneserney.Sketch(lang.List)
	} else {
		pr.full() // every board needs it
	}
	return pr
}

// Propose returns the belief about a board. Size is about how many words to make up for each of its words.
func (pr *Proposer) Propose(board game.Board, p *prior.Prior, size int) (*Belief, error) {
	if p.Language.HasUsage() {
		b, err := pr.propose(board, p, size, pr.sketch)
		if err == nil && !b.restsOnMadeUp() {
			return b, nil
		}
	}
	return pr.propose(board, p, size, pr.full())
}

// Enlarge forms a belief again, with a larger sample from the same Kneser-Ney models.
func (pr *Proposer) Enlarge(b *Belief, size int) (*Belief, error) {
	return pr.propose(b.Board, b.Prior, size, b.spelling)
}

func (pr *Proposer) propose(board game.Board, p *prior.Prior, size int, spelling *kneserney.Model) (*Belief, error) {
	believe := func(p *prior.Prior, size int) *Belief {
		b := &Belief{space: newSpace(board, p, size, spelling), Prior: p, Sketched: spelling == pr.sketch, spelling: spelling}
		b.infer()
		return b
	}
	b := believe(p, size)
	// Exclusions can rule out every secret of the prior, or of the sample, so try a wider prior and then a larger
	// sample. The larger size holds every word of any board that the longest list of exclusions could exhaust.
	for _, refill := range []int{size, 4 * game.MaxExcluded} {
		if len(b.secrets) == 0 {
			b = believe(p.Wider(), refill)
		}
	}
	if len(b.secrets) == 0 {
		return nil, game.ErrNothingFits
	}
	return b, nil
}

// A word of the board rests on made-up words if their chance there is at least weightyMadeUp, and fewer than fewKnown
// known words fit it. With more, the known words predict its letters about as well as any model. Both numbers were set
// by hand.
const (
	weightyMadeUp = 0.9
	fewKnown      = 5
)

// restsOnMadeUp reports whether, for some unsolved word, made-up candidates hold most of the chance.
func (b *Belief) restsOnMadeUp() bool {
	for at := range b.marginals {
		if s := b.slots[at]; s.Blanks() == 0 || len(s.Rows) >= fewKnown+len(b.excluded) {
			continue
		}
		if _, madeUp := b.madeUpAt(at); madeUp.Normalise() >= weightyMadeUp {
			return true
		}
	}
	return false
}
