package ensemble

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/habits"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/words"
)

// parts holds the models that strategies are built from. Each is loaded when first needed, and then shared.
type parts struct {
	options Options
	list    *words.List // the words that may be counted

	checkpoint      func() (*checkpoints.Checkpoint, error)
	models          *player.Models
	preferred       []prior.Weighted // of options.Prefer
	understoodTexts *lru.Cache[language.Told, *understood]
	learner         *habits.Learner
	setters         *lru.Cache[habitsKey, *habits.Habits]
	guesser         func() (*neural.Guesser, error)
	scorer          func() (rescore.Scorer, error) // hybrid's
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
	var err error
	if p.models, err = player.NewModels(p.list, o.CacheDir); err != nil {
		return nil, err
	}
	p.understoodTexts, _ = lru.New[language.Told, *understood](rememberedTexts) // fails only for a size below 1
	p.setters, _ = lru.New[habitsKey, *habits.Habits](rememberedSetters)
	p.learner = habits.New(p.models.Language, p.models.Priors)
	if o.Prefer != nil {
		p.preferred = prior.Preferred(o.Prefer)
	}
	p.guesser = fromCheckpoint(p, neural.NewGuesser)
	p.scorer = fromCheckpoint(p, p.models.NetworkScorer)
	if o.bringsNetworks() { // the caller's networks are checked even if the strategy will not use them
		if _, err := p.checkpoint(); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// resolve returns the prior of a call.
func (p *parts) resolve(call Call, told *understood) *prior.Prior {
	added := p.preferred
	if call.Prefer != p.options.Prefer {
		added = prior.Preferred(call.Prefer)
	}
	return p.models.Priors.Resolve(told.kind, slices.Concat(added, told.sources)...)
}

func fromCheckpoint[Part any](p *parts, load func(*checkpoints.Checkpoint) (Part, error)) func() (Part, error) {
	return sync.OnceValues(func() (part Part, err error) {
		c, err := p.checkpoint()
		if err != nil {
			return part, err
		}
		part, err = load(c)
		if err != nil && p.options.Checkpoint != "" {
			err = fmt.Errorf("%s: %w", p.options.Checkpoint, err)
		}
		return part, err
	})
}
