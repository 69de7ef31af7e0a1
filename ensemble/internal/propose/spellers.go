package propose

import (
	"sync"

	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// spellers are the models that make words up. A lexicon with usage knows nearly every secret that people set. So
// its boards are first weighed with a sketch, and the full model is built only for one that rests on made-up words.
type spellers struct {
	sketch *kneserney.Model // nil without usage
	full   func() *kneserney.Model
}

func newSpellers(lang *language.Language, cache tablecache.Dir) spellers {
	s := spellers{full: sync.OnceValue(func() *kneserney.Model { return kneserney.New(lang.List, cache) })}
	if lang.HasUsage() {
		s.sketch = kneserney.Sketch(lang.List)
	} else {
		s.full() // every board needs it
	}
	return s
}

// A word of the board rests on made-up words if they have this chance of standing there, and fewer than so many
// known words fit it. More would know its letters about as well as any model. Both were set by hand.
const (
	weightyMadeUp = 0.9
	fewKnown      = 5
)

// restsOnMadeUp reports whether some unsolved word of the board does.
func (b *Belief) restsOnMadeUp() bool {
	for at, marginals := range b.marginals {
		s, madeUp := b.slots[at], 0.0
		if countBlanks(s.pattern) == 0 || len(s.rows) >= fewKnown+len(b.excluded) {
			continue
		}
		for node := len(s.rows); node < len(s.words); node++ {
			if !s.words[node].Listed {
				madeUp += marginals[node] * b.latticeShare / b.left
			}
		}
		if madeUp >= weightyMadeUp {
			return true
		}
	}
	return false
}
