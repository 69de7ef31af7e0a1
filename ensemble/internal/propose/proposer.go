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
// A lexicon with usage knows nearly every secret that people set. So its boards are first weighed with a sketch, and
// the full model is built only for one that rests on made-up words.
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

// Enlarge returns a belief again, from a larger sample of the same spelling model.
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
	// Exclusions can leave nothing of this prior, or nothing of a sample. A sample of the last size
	// holds every word of a board that the longest list of exclusions could use up.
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

// A word of the board rests on made-up words if they have this chance of standing there, and fewer than so many
// known words fit it. More would know its letters about as well as any model. Both were set by hand.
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
