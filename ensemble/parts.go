package ensemble

import (
	"errors"
	"fmt"
	"sync"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/internal/analogy"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/usage"
	"github.com/hangman/hangman/internal/wordmodel"
	"github.com/hangman/hangman/words"
)

// parts are what strategies are made of. Each is loaded when first needed, and then shared.
type parts struct {
	options Options
	list    *words.List // the words that may be counted

	checkpoint func() (*checkpoints.Checkpoint, error)
	model      func() *wordmodel.Model
	proposer   func() *propose.Proposer
	preferred  *propose.Preference // of options.Prefer
	rules      func() *analogy.Rules
	guesser    func() (*neural.Guesser, error)
	speller    func() (*neural.Speller, error)
	ranker     func() (*neural.Ranker, error)
}

func newParts(o Options) (*parts, error) {
	p := &parts{options: o, list: o.List}
	if o.HoldOut {
		p.list, _ = o.List.Split()
	}
	if p.list.Len() == 0 {
		return nil, errors.New("the list has no word to learn from")
	}
	p.checkpoint = sync.OnceValues(o.findCheckpoint)
	cache := tablecache.Dir(o.CacheDir)
	p.model = sync.OnceValue(func() *wordmodel.Model { return wordmodel.New(p.list, cache) })
	layer, err := usage.Open(p.list)
	if err != nil {
		return nil, err
	}
	p.proposer = sync.OnceValue(func() *propose.Proposer { return propose.New(p.model(), layer) })
	if o.Prefer != nil {
		p.preferred = propose.NewPreference(o.Prefer)
	}
	p.rules = sync.OnceValue(func() *analogy.Rules { return analogy.New(p.list, cache) })
	p.guesser = fromCheckpoint(p, neural.NewGuesser)
	p.speller = fromCheckpoint(p, func(c *checkpoints.Checkpoint) (*neural.Speller, error) {
		return neural.NewSpeller(c, p.list, o.CacheDir)
	})
	p.ranker = fromCheckpoint(p, func(c *checkpoints.Checkpoint) (*neural.Ranker, error) {
		return neural.NewRanker(c, p.list, o.CacheDir)
	})
	if o.bringsNetworks() { // they are checked even if the strategy will not use it
		if _, err := p.checkpoint(); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// preference returns the layer of a call's preferred words, or nil if it has none.
func (p *parts) preference(list *words.List) *propose.Preference {
	if list == p.options.Prefer {
		return p.preferred
	}
	return propose.NewPreference(list)
}

func fromCheckpoint[Network any](p *parts, load func(*checkpoints.Checkpoint) (*Network, error)) func() (*Network, error) {
	return sync.OnceValues(func() (*Network, error) {
		c, err := p.checkpoint()
		if err != nil {
			return nil, err
		}
		network, err := load(c)
		if err != nil && p.options.Checkpoint != "" {
			err = fmt.Errorf("%s: %w", p.options.Checkpoint, err)
		}
		return network, err
	})
}
