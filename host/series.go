package host

import (
	"cmp"
	"context"

	"github.com/hangman/hangman/ensemble"
)

// Series deals one game after another to one player. If the order has a List, each entry is played once. Otherwise the
// series never ends, and its games are of normal difficulty unless the order says otherwise. It is not safe for
// concurrent use.
type Series struct {
	// Words is the number of games, or 0 if the series never ends.
	Words int
	// Category is the order's category, under the name that the player is shown.
	Category string
	// Solver knows what the player knows, so its hints and its review are fair.
	Solver Solver

	setter *Setter
	order  Order
	dealt  []Secret
	games  []*Game // one for each secret that was dealt
}

// NewSeries starts a series of games on the secrets that an order allows, under its rules.
func (s *Setter) NewSeries(o Order) (*Series, error) {
	all, err := s.All(o)
	if err != nil {
		return nil, err
	}
	series := &Series{setter: s, order: o}
	if o.Category != "" {
		series.Category = all[0].Category
	}
	series.Solver = Tell(s.solver, ensemble.Call{Prefer: o.List, Category: series.Category})
	if o.List != nil {
		series.Words = len(all)
	} else {
		series.order.Difficulty = cmp.Or(o.Difficulty, Normal)
	}
	return series, nil
}

// HasNext reports whether a game is left to start.
func (s *Series) HasNext() bool { return s.Words == 0 || len(s.games) < s.Words }

// Next starts a game on a secret from [Setter.Deal]. The returned secret's Clue is filled in by [Setter.Clue].
func (s *Series) Next(ctx context.Context) (*Game, Secret, error) {
	secret, err := s.setter.Deal(ctx, s.order, s.dealt)
	if err != nil {
		return nil, Secret{}, err
	}
	g, err := NewGame(s.setter.solver.List().Alphabet(), secret.Shown(), s.order.Rules)
	if err != nil {
		return nil, Secret{}, err
	}
	s.dealt, s.games = append(s.dealt, secret), append(s.games, g)
	secret.Clue = s.setter.Clue(secret)
	return g, secret, nil
}

// Score is the sum of some games' results.
type Score struct{ Played, Won, Misses, Revealed int }

// Score adds up the games that are over.
func (s *Series) Score() Score {
	var score Score
	for _, g := range s.games {
		if !g.Over() {
			continue
		}
		result := g.Result()
		score.Played++
		score.Misses += result.Misses
		score.Revealed += result.Revealed
		if result.Won {
			score.Won++
		}
	}
	return score
}
