package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/ngram"
)

// DefaultStrategies returns those that play if none is named, in English or with a list of one's own.
func DefaultStrategies() []string { return []string{"bigram", "fallback", "ngram", "hybrid"} }

// strategyNames returns the strategies that are to play.
func (o Options) strategyNames() []string {
	language := o.Solver.List.Language()
	switch {
	case o.Strategies != nil, o.ProgramsOnly:
		return o.Strategies
	case o.Programs != nil, o.tellsCategories():
		return []string{""} // the library's default, which is its best
	case language != "" && language != languages.English && o.Solver.Checkpoint == "":
		return []string{"bigram", "ngram"} // only English has networks
	}
	return DefaultStrategies()
}

// enterStrategies loads our strategies, and enters them in the match.
func (m *Match) enterStrategies() error {
	opts := m.opts.Solver
	opts.HoldOut, opts.Secret = m.opts.TestSet == nil, ensemble.Secret(m.setup.Secret)
	opts.Words = 1 // none is shown, but the chance of winning comes only with words
	var solvers []*ensemble.Solver
	// All solvers share the tables and networks of the first.
	load := func(name string) (*ensemble.Solver, error) {
		if solvers != nil {
			return solvers[0].With(name)
		}
		opts.Strategy = name
		return ensemble.New(opts)
	}
	m.ngram = sync.OnceValues(func() (*ensemble.Solver, error) {
		opts.Category = "" // one that only the programs understand must not stop it
		return load("ngram")
	})

	var dropped []string
	for _, name := range m.opts.strategyNames() {
		switch solver, err := load(name); {
		case errors.Is(err, ensemble.ErrNoNetwork) && m.opts.Strategies == nil:
			dropped = append(dropped, name)
		case err != nil:
			return err
		default:
			solvers = append(solvers, solver)
		}
	}
	if dropped != nil {
		m.warn("leaving out %s: no shipped network fits this alphabet; train-lstm would make one, for --checkpoint", strings.Join(dropped, " and "))
	}
	playing, origin, err := m.vetNetworks(solvers)
	if err != nil {
		return err
	}
	for _, solver := range playing {
		if err := m.enter(solver, origin); err != nil {
			return err
		}
	}
	return nil
}

func (m *Match) enter(solver *ensemble.Solver, origin networkOrigin) error {
	player := Player{Name: solver.Name()}
	if slices.ContainsFunc(m.opts.Programs, func(p Player) bool { return p.Name == player.Name }) {
		return fmt.Errorf("--solver: the name %s is taken by a strategy that is playing", player.Name)
	}
	if usesNetwork(solver) {
		player.ForeignNetwork, player.NetworkSaw = origin.foreign, origin.seen
	}
	if player.Name == "em" {
		player.EMWeights = ngram.NewEM(solver.List()).Weights()
	}
	m.contestants = append(m.contestants, &contestant{Player: player, solver: solver})
	return m.checkCategories(solver)
}
