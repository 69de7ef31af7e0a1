package host

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// costKey is all that the solver's misses depend on.
type costKey struct {
	secret, category string
	lives            int
}

// goesByMisses reports whether the solver must play the cards to find those of an order's difficulty, because they
// have no levels.
func (p *pool) goesByMisses(o Order) bool { return o.Difficulty != "" && !p.hasLevels }

// pickByMisses returns the hardest secrets, or those whose misses suit an order's difficulty.
func (s *Setter) pickByMisses(ctx context.Context, p *pool, o Order, cards []*card) ([]Secret, error) {
	played, err := s.nearest(ctx, p, o, cards, MaxPlayed)
	if err != nil {
		return nil, err
	}
	picked := played[:o.count()]
	suitable := slices.IndexFunc(picked, func(secret Secret) bool { return o.distance(secret.Misses) > 0 })
	switch {
	case suitable < 0 || o.Hardest:
		return picked, nil
	case len(played) < len(cards):
		return nil, o.tooFew(suitable, fmt.Sprintf("at the level %s, among the %d secrets that one pick may try", o.Difficulty, MaxPlayed))
	}
	return nil, o.tooFewAre(suitable, len(cards))
}

// nearest has the solver play the most promising cards until enough of them suit the order. The argument trials limits
// how many it plays. It returns all that were played, the most suitable first.
func (s *Setter) nearest(ctx context.Context, p *pool, o Order, cards []*card, trials int) (played []Secret, err error) {
	estimates := p.estimates()
	slices.SortStableFunc(cards, func(a, b *card) int {
		return cmp.Compare(o.distance(estimates[a.Secret]), o.distance(estimates[b.Secret]))
	})
	untried, wanted := cards[:min(len(cards), trials)], o.count()
	for wanted > 0 && len(untried) > 0 {
		batch, err := s.play(ctx, p, o, untried[:min(len(untried), wanted)])
		if err != nil {
			return nil, err
		}
		for _, secret := range batch {
			if o.distance(secret.Misses) == 0 {
				wanted--
			}
		}
		played, untried = append(played, batch...), untried[len(batch):]
	}
	slices.SortStableFunc(played, func(a, b Secret) int { return cmp.Compare(o.distance(a.Misses), o.distance(b.Misses)) })
	return played, nil
}

// play has the solver play some secrets, on all cores.
func (s *Setter) play(ctx context.Context, p *pool, o Order, cards []*card) ([]Secret, error) {
	secrets := p.describeAll(cards)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range cards {
		group.Go(func() (err error) {
			secrets[i].Misses, err = s.cost(ctx, costKey{c.Secret, p.told, cmp.Or(o.Rules.Lives, game.DefaultLives)})
			return err
		})
	}
	return secrets, group.Wait()
}

// cost returns the solver's misses on a secret. Whenever the solver runs out of lives it gets one more, so it always
// finishes the word.
func (s *Setter) cost(ctx context.Context, key costKey) (int, error) {
	if misses, found := s.costs.Get(key); found {
		return misses, ctx.Err()
	}
	g, err := game.New(s.solver.List().Alphabet(), key.secret, game.MaxLives)
	if err != nil {
		return 0, err
	}
	for !g.Won() {
		board := g.Board().WithLivesLeft(max(1, key.lives-g.Board().Wrong().Len()))
		guess, err := s.solver.GuessContext(ctx, board, ensemble.Call{Category: key.category, Words: 1, Brief: true})
		if err != nil {
			return 0, err
		}
		if _, err := g.Guess(guess.Letter); err != nil {
			return 0, fmt.Errorf("the solver's move is illegal: %w", err)
		}
	}
	misses := g.Board().Wrong().Len()
	s.costs.Add(key, misses)
	return misses, nil
}
