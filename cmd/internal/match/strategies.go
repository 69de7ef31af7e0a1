package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/ngram"
)

// DefaultStrategies returns the strategies that play if none is named, in English or with the user's own list.
func DefaultStrategies() []string { return []string{"bigram", "fallback", "ngram", "hybrid"} }

// strategyNames returns the strategies that are to play.
func (o Options) strategyNames() []string {
	language := o.Solver.List.Language()
	switch {
	case o.Strategies != nil, o.ProgramsOnly:
		return o.Strategies
	case o.Programs != nil, o.tellsAnything(), o.WithEarlier:
		return []string{""} // the library's default, which is its best
	case language != "" && language != languages.English && o.Solver.Checkpoint == "":
		return []string{"bigram", "ngram"} // only English has networks
	}
	return DefaultStrategies()
}

// enterStrategies loads our strategies, and enters them in the match.
func (m *Match) enterStrategies() error {
	var dropped []string
	for _, name := range m.opts.strategyNames() {
		err := m.enter(name)
		if errors.Is(err, ensemble.ErrNoNetwork) && m.opts.Strategies == nil {
			dropped = append(dropped, name)
		} else if err != nil {
			return err
		}
	}
	if dropped != nil {
		m.warn("leaving out %s: no shipped network fits this alphabet; train-lstm would make one, for --checkpoint", strings.Join(dropped, " and "))
	}
	if err := m.vetNetworks(); err != nil {
		return err
	}
	for _, c := range m.contestants {
		if slices.ContainsFunc(m.opts.Programs, func(p Player) bool { return p.Name == c.Name }) {
			return fmt.Errorf("--solver: the name %s is taken by a strategy that is playing", c.Name)
		}
		m.warnOfUnused(c.solver)
	}
	return nil
}

func (m *Match) enter(strategy string) error {
	solver, err := m.load(strategy)
	if err != nil {
		return err
	}
	player := Player{Name: solver.Name()}
	if player.Name == "em" {
		player.EMWeights = ngram.NewEM(solver.List()).Weights()
	}
	m.contestants = append(m.contestants, &contestant{Player: player, solver: solver})
	return nil
}

// load builds a strategy. Every strategy shares the tables and networks of the first one that was loaded.
func (m *Match) load(strategy string) (solver *ensemble.Solver, err error) {
	if m.first != nil {
		return m.first.With(strategy)
	}
	opts := m.opts.Solver
	opts.Strategy, opts.HoldOut, opts.Secret = strategy, m.opts.TestSet == nil, ensemble.Secret(m.setup.Secret)
	opts.Category, opts.Clue = "", "" // each game gives its own category and clue
	opts.Words = 1                    // no word is shown, but a guess without words has no chance of winning
	m.first, err = ensemble.New(opts)
	return m.first, err
}
