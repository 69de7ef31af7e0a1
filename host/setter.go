package host

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Source is a solver that knows a language's words, as an [ensemble.Solver] does.
type Source interface {
	Solver
	List() *words.List
	Picks(category string) ([]words.Phrase, error)
	Category(name string) (game.Category, error)
	CategoryOf(word string) string
	Spelling(secret string) string
}

// Secret is a word or phrase that was picked.
type Secret struct {
	Word     string `json:"word"`               // as it is played
	Spelling string `json:"spelling,omitempty"` // as people write it, if that differs
	// Misses is how many the solver makes on it. It plays on after losing, so that lost words differ too.
	Misses int `json:"misses"`
	// Category is that of the order or of the list's file, and Clue that of the file.
	Category string `json:"category,omitempty"`
	Clue     string `json:"clue,omitempty"`
}

// Shown returns the secret as people write it.
func (s Secret) Shown() string { return cmp.Or(s.Spelling, s.Word) }

// What a setter remembers. A pool of a built-in language takes about 1 MB.
const (
	rememberedPools = 8
	rememberedCosts = 1 << 13
)

// spareTrials is how many more words than it needs the solver plays for [Order].Nearest.
const spareTrials = 3

// Setter picks secrets. It is safe for concurrent use, and quicker once it has met a word, so keep it.
type Setter struct {
	solver Source
	common func() []word
	pools  *lru.Cache[poolKey, *pool]
	costs  *lru.Cache[costKey, int]
}

// costKey is all that the solver's misses depend on.
type costKey struct {
	secret, category string
	lives            int
}

// NewSetter returns a setter for a solver's words. In a built-in language it picks the names of everyday things, and
// nothing offensive. From a list of your own it picks any entry, unless the list is a dictionary: then the word is
// common, and no abbreviation or inflection.
func NewSetter(solver Source) *Setter {
	// These fail only for a size below 1.
	pools, _ := lru.New[poolKey, *pool](rememberedPools)
	costs, _ := lru.New[costKey, int](rememberedCosts)
	return &Setter{solver, sync.OnceValue(func() []word { return common(solver.List()) }), pools, costs}
}

// Pick returns different secrets. The same order and solver give the same ones.
func (s *Setter) Pick(ctx context.Context, o Order) ([]Secret, error) {
	p, drawn, err := s.draw(o)
	if err != nil {
		return nil, err
	}
	distance := o.Difficulty.distance
	if o.Hardest {
		distance = func(misses int) int { return game.MaxLetters - misses }
	}
	allowed, trials := len(drawn), MaxPlayed
	if o.Hardest || o.Difficulty != "" {
		estimates := p.estimates()
		slices.SortStableFunc(drawn, func(a, b string) int { return cmp.Compare(distance(estimates[a]), distance(estimates[b])) })
	}
	if o.Nearest && !o.Hardest {
		trials = o.count() + spareTrials
	}
	drawn = drawn[:min(len(drawn), trials)]

	var played []Secret
	suitable := 0
	for suitable < o.count() && len(played) < len(drawn) {
		batch, err := s.play(ctx, p, o, drawn[len(played):min(len(drawn), len(played)+o.count()-suitable)])
		if err != nil {
			return nil, err
		}
		for _, secret := range batch {
			if distance(secret.Misses) == 0 {
				suitable++
			}
		}
		played = append(played, batch...)
	}
	switch {
	case suitable == o.count() || o.Hardest || o.Nearest:
	case len(played) < allowed:
		return nil, o.tooFew(suitable, fmt.Sprintf("found to be %s among the %d that one pick may try", o.Difficulty, MaxPlayed))
	default:
		return nil, o.tooFew(suitable, fmt.Sprintf("of the %d that would do can be called %s", allowed, o.Difficulty))
	}
	slices.SortStableFunc(played, func(a, b Secret) int { return cmp.Compare(distance(a.Misses), distance(b.Misses)) })
	return played[:o.count()], nil
}

// All returns every secret of an order's list, category and lengths, in the order of its seed. The solver plays
// none, so they have no Misses.
func (s *Setter) All(o Order) ([]Secret, error) {
	p, drawn, err := s.draw(o)
	all := make([]Secret, len(drawn))
	for i, text := range drawn {
		all[i] = s.describe(p, o, text)
	}
	return all, err
}

// Clue returns a secret's own clue or else its category, which for an everyday thing is the usual one that it
// belongs to. It returns "" if there is none.
func (s *Setter) Clue(secret Secret) string {
	if known := cmp.Or(secret.Clue, secret.Category); known != "" {
		return known
	}
	return s.solver.CategoryOf(secret.Word)
}

// draw checks an order, and returns the secrets that it allows.
func (s *Setter) draw(o Order) (*pool, []string, error) {
	ruledOut, err := o.Rules.RuledOut(s.solver.List().Alphabet())
	if err := cmp.Or(o.Check(), err); err != nil {
		return nil, nil, err
	}
	p, err := s.poolFor(o)
	if err != nil {
		return nil, nil, err
	}
	drawn := p.draw(o, slices.Sorted(slices.Values(slices.Concat(ruledOut, o.Dealt))))
	if len(drawn) < o.count() {
		return nil, nil, o.tooFew(len(drawn), "to pick from")
	}
	return p, drawn, nil
}

func (s *Setter) describe(p *pool, o Order, text string) Secret {
	label := p.labels[string(lettersOf(text))]
	secret := Secret{Word: text, Category: cmp.Or(p.name, label.Category), Clue: label.Clue}
	spell := s.solver.Spelling
	if o.List != nil {
		spell = o.List.Spelling
	}
	if spelling := spell(text); spelling != text {
		secret.Spelling = spelling
	}
	return secret
}

// play has the solver play some secrets, on all cores.
func (s *Setter) play(ctx context.Context, p *pool, o Order, texts []string) ([]Secret, error) {
	secrets := make([]Secret, len(texts))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, text := range texts {
		group.Go(func() (err error) {
			secrets[i] = s.describe(p, o, text)
			secrets[i].Misses, err = s.cost(ctx, costKey{text, p.told, cmp.Or(o.Rules.Lives, game.DefaultLives)})
			return err
		})
	}
	return secrets, group.Wait()
}

// cost returns the solver's misses on a secret. Whenever it has lost, it gets one more life.
func (s *Setter) cost(ctx context.Context, key costKey) (int, error) {
	if misses, found := s.costs.Get(key); found {
		return misses, ctx.Err()
	}
	g, err := NewGame(s.solver.List().Alphabet(), key.secret, Rules{Lives: key.lives})
	for err == nil && !g.Result().Won {
		if err = g.playOut(ctx, s.solver, ensemble.Call{Category: key.category, Words: 1, Brief: true}); err == nil && !g.Result().Won {
			g, err = g.withAnotherLife()
		}
	}
	if err != nil {
		return 0, err
	}
	s.costs.Add(key, g.Result().Misses)
	return g.Result().Misses, nil
}

// withAnotherLife returns a game without house rules as it would stand with one more life.
func (g *Game) withAnotherLife() (*Game, error) {
	longer, err := NewGame(g.Board().Alphabet(), g.Secret(), Rules{Lives: g.Board().Lives() + 1})
	for i := 0; err == nil && i < len(g.moves); i++ {
		longer.repeat(g.moves[i])
	}
	return longer, err
}
