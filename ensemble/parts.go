package ensemble

import (
	"errors"
	"fmt"
	"sync"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/internal/analogy"
	"github.com/hangman/hangman/internal/neural"
	"github.com/hangman/hangman/internal/tablecache"
	"github.com/hangman/hangman/internal/wordmodel"
	"github.com/hangman/hangman/words"
)

// ErrNoNetwork is wrapped in the error for a strategy that needs a network, when none was named and
// no shipped one fits the list's alphabet.
var ErrNoNetwork = errors.New("no network fits the list's alphabet")

// parts are what strategies are made of. Each is loaded when first needed, and then shared.
type parts struct {
	options Options
	list    *words.List // the words that may be counted

	checkpoint func() (*checkpoints.Checkpoint, error)
	model      func() *wordmodel.Model
	rules      func() *analogy.Rules
	guesser    func() (*neural.Guesser, error)
	speller    func() (*neural.Speller, error)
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
	p.rules = sync.OnceValue(func() *analogy.Rules { return analogy.New(p.list, cache) })
	p.guesser = fromCheckpoint(p, neural.NewGuesser)
	p.speller = fromCheckpoint(p, func(c *checkpoints.Checkpoint) (*neural.Speller, error) {
		return neural.NewSpeller(c, p.list, o.CacheDir)
	})
	if o.Checkpoint != "" { // a named file is checked even if the strategy will not use it
		if _, err := p.checkpoint(); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *parts) newPlayer(scorer rescore.Scorer, stage string) *player.Player {
	return &player.Player{Model: p.model(), Scorer: scorer, Stage: stage, Listed: listedChance[p.options.Secret], Words: p.options.Words}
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

func (o Options) findCheckpoint() (*checkpoints.Checkpoint, error) {
	alphabet := o.List.Alphabet()
	if o.Checkpoint != "" {
		c, err := checkpoints.Load(o.Checkpoint)
		if err == nil && !c.Alphabet.Equal(alphabet) {
			return nil, fmt.Errorf("%s is for another alphabet: it knows %q, and the list has %q", o.Checkpoint, c.Alphabet, alphabet)
		}
		return c, err
	}
	c, err := checkpoints.Shipped(o.List.Hash())
	if c == nil && err == nil {
		c, err = checkpoints.Builtin()
	}
	if err == nil && !c.Alphabet.Equal(alphabet) {
		return nil, fmt.Errorf("%w (%s); `hangman train-lstm` would make one", ErrNoNetwork, alphabet)
	}
	return c, err
}
