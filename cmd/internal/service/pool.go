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

// rememberedPrefers is how many pasted lists a solver keeps parsed. A game sends the same one with each move.
const rememberedPrefers = 4

// choice names a solver. The language of a user's list is "", and the strategy "" is a language's default.
type choice struct{ lang, letters, strategy string }

// resident is a loaded solver, with what is derived from it.
type resident struct {
	queued
	choice
	setter  *host.Setter
	prefers *lru.Cache[string, pasted]

	users  int           // requests that hold it; guarded by the pool's mutex
	unused chan struct{} // made when it is evicted, and closed when its last user is done
}

func newResident(c choice, solver queued) *resident {
	prefers, _ := lru.New[string, pasted](rememberedPrefers) // fails only for a size below 1
	return &resident{queued: solver, choice: c, setter: host.NewSetter(solver), prefers: prefers}
}

func (r *resident) plays(c choice) bool {
	return r.lang == c.lang && r.letters == c.letters && (r.strategy == c.strategy || r.Name() == c.strategy)
}

// pool loads solvers on first use, and evicts the least recently used.
//
// It holds at most capacity+2 solvers at any moment: the default, those kept, and one more that is either
// being loaded or evicted but still in use. For that, loads take turns, and each waits until the solver
// that the last one evicted is unused. A request for a loaded solver never waits for any of this.
type pool struct {
	load     func(ctx context.Context, code string, keys game.Alphabet, strategy string) (Solver, error)
	capacity int
	pinned   *resident
	loads    *queue
	workers  *queue          // for guesses
	evicted  <-chan struct{} // the unused channel of the last eviction, or nil; guarded by a turn in loads

	mutex sync.Mutex
	kept  []*resident // least recently used first
}

func newPool(config Config, workers *queue) *pool {
	return &pool{
		load:     config.Load,
		capacity: config.Solvers,
		pinned:   newResident(choice{config.Default.List().Language(), config.Default.List().Alphabet().String(), config.Strategy}, queued{config.Default, workers}),
		workers:  workers,
		loads:    newQueue(1, maxWaiting, queueTimeout),
	}
}

// acquire returns the chosen solver, which the caller must release.
func (p *pool) acquire(ctx context.Context, c choice) (*resident, error) {
	if r := p.hold(c); r != nil {
		return r, nil
	}
	var r *resident
	var err error
	if busy := p.loads.do(ctx, 0, func() { r, err = p.admit(ctx, c) }); busy != nil {
		return nil, busy
	}
	return r, err
}

// hold is acquire for a solver that is loaded, and otherwise returns nil.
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
	r.users++
	return r
}

func (p *pool) release(r *resident) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	r.users--
	if r.users == 0 && r.unused != nil {
		close(r.unused)
	}
}

// admit is acquire during a turn to load.
func (p *pool) admit(ctx context.Context, c choice) (*resident, error) {
	if r := p.hold(c); r != nil { // an earlier turn loaded it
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
	if errors.Is(err, ensemble.ErrNoNetwork) || errors.Is(err, ensemble.ErrCategory) {
		return nil, inField("strategy", err)
	}
	if errors.Is(err, language.ErrKeys) {
		return nil, inField("alphabet", err)
	}
	if err != nil {
		return nil, statusError{StatusFailed, err}
	}
	r := newResident(c, queued{solver, p.workers})
	p.keep(r)
	return r, nil
}

// build makes a solver, from the tables of a loaded one of the same language if there is any.
func (p *pool) build(ctx context.Context, c choice) (Solver, error) {
	p.mutex.Lock()
	loaded := append([]*resident{p.pinned}, p.kept...)
	p.mutex.Unlock()
	for _, r := range loaded {
		if sibling, ok := r.Solver.(*ensemble.Solver); ok && r.lang == c.lang && r.letters == c.letters {
			return sibling.With(c.strategy)
		}
	}
	keys, err := game.NewAlphabet(c.letters)
	if err != nil {
		return nil, err
	}
	return p.load(ctx, c.lang, keys, c.strategy)
}

// keep adds a solver with one user, and evicts another if the pool is full.
func (p *pool) keep(r *resident) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	r.users = 1
	p.kept = append(p.kept, r)
	if len(p.kept) <= p.capacity {
		return
	}
	oldest := p.kept[0]
	p.kept = slices.Delete(p.kept, 0, 1)
	oldest.unused = make(chan struct{})
	p.evicted = oldest.unused
	if oldest.users == 0 {
		close(oldest.unused)
	}
}
