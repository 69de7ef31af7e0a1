package service

import (
	"context"
	"errors"
	"runtime/debug"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/language"
)

// rememberedPrefers is how many preferred lists a solver keeps parsed. A game sends the same list with each move.
const rememberedPrefers = 4

// choice identifies a solver. Its lang is "" for the user's own list, and its strategy is "" for the language's
// default.
type choice struct {
	lang     string
	alphabet game.Alphabet
	strategy string
}

func (c choice) sharesWords(other choice) bool {
	return c.lang == other.lang && c.alphabet.Equal(other.alphabet)
}

// resident is a loaded solver, with its setter and its cache of preferred lists.
type resident struct {
	Solver
	choice
	workers *queue
	setter  *host.Setter
	prefers *lru.Cache[string, parsedList]
	users   sync.WaitGroup // the requests that are using the solver
}

func newResident(c choice, solver Solver, workers *queue) *resident {
	r := &resident{Solver: solver, choice: c, workers: workers}
	r.setter = host.NewSetter(r)
	r.prefers, _ = lru.New[string, parsedList](rememberedPrefers) // fails only for a size below 1
	return r
}

func (r *resident) plays(c choice) bool {
	return r.sharesWords(c) && (r.strategy == c.strategy || r.Name() == c.strategy)
}

// pool loads solvers on first use, and evicts the least recently used.
//
// It holds at most Config.Solvers+2 solvers at any moment: the default, the kept solvers, and one more that is either
// being loaded or has been evicted but is still in use. To stay within that bound, loads run one at a time, and each
// waits until the solver that the previous load evicted is no longer in use. A request for a loaded solver never waits
// for a load.
type pool struct {
	config  Config
	pinned  *resident
	loads   *queue
	workers *queue // for guesses
	// evicted is closed once the last solver to be evicted is no longer in use. It may be nil. Only the goroutine that
	// has its turn in loads may touch it.
	evicted chan struct{}

	mutex sync.Mutex
	kept  []*resident // least recently used first
}

func newPool(config Config) *pool {
	list, workers := config.Default.List(), newQueue(config.Workers, maxWaiting, queueTimeout)
	pinned := newResident(choice{list.Language(), list.Alphabet(), config.Strategy}, config.Default, workers)
	return &pool{config: config, pinned: pinned, workers: workers, loads: newQueue(1, maxWaiting, queueTimeout)}
}

// acquire returns the chosen solver, and loads it if need be. The caller must call users.Done on it afterwards.
func (p *pool) acquire(ctx context.Context, c choice) (*resident, error) {
	if r := p.hold(c); r != nil {
		return r, nil
	}
	return inTurn(ctx, p.loads, 0, func() (*resident, error) { return p.admit(ctx, c) })
}

// hold returns the chosen solver and counts the caller among its users. It returns nil if the solver is not loaded.
func (p *pool) hold(c choice) *resident {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	r := p.pinned
	if !r.plays(c) {
		i := slices.IndexFunc(p.kept, func(r *resident) bool { return r.plays(c) })
		if i < 0 {
			return nil
		}
		r = p.kept[i]
		p.kept = append(slices.Delete(p.kept, i, i+1), r)
	}
	r.users.Add(1)
	return r
}

// admit loads the chosen solver and counts the caller among its users. The caller must have its turn in p.loads.
func (p *pool) admit(ctx context.Context, c choice) (*resident, error) {
	if r := p.hold(c); r != nil { // another request loaded it while this one waited
		return r, nil
	}
	if p.evicted != nil {
		select {
		case <-p.evicted:
		case <-ctx.Done():
			return nil, errBusy
		}
		p.evicted = nil
		debug.FreeOSMemory() // or the process would keep the old tables' pages beside the new ones
	}
	solver, err := p.build(ctx, c)
	switch {
	case errors.Is(err, ensemble.ErrNoNetwork):
		return nil, inField("strategy", err)
	case errors.Is(err, language.ErrAlphabet):
		return nil, inField("alphabet", err)
	case err != nil:
		return nil, statusError{StatusFailed, err}
	}
	r := newResident(c, solver, p.workers)
	p.keep(r)
	return r, nil
}

// build makes a solver. If a loaded solver has the same language and alphabet, the two share their tables.
func (p *pool) build(ctx context.Context, c choice) (Solver, error) {
	p.mutex.Lock()
	loaded := append([]*resident{p.pinned}, p.kept...)
	p.mutex.Unlock()
	for _, r := range loaded {
		if sibling, ok := r.Solver.(*ensemble.Solver); ok && r.sharesWords(c) {
			return sibling.With(c.strategy)
		}
	}
	return p.config.Load(ctx, c.lang, c.alphabet, c.strategy)
}

// keep adds a solver with one user, and evicts another if the pool is full.
func (p *pool) keep(r *resident) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	r.users.Add(1)
	p.kept = append(p.kept, r)
	if len(p.kept) <= p.config.Solvers {
		return
	}
	oldest, unused := p.kept[0], make(chan struct{})
	p.kept, p.evicted = slices.Delete(p.kept, 0, 1), unused
	go func() {
		oldest.users.Wait()
		close(unused)
	}()
}
