package match

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/holdout"
	"github.com/hangman/hangman/words"
)

var networkStrategies = []string{"lstm", "fallback", "hybrid"}

func usesNetwork(solver *ensemble.Solver) bool {
	return slices.Contains(networkStrategies, solver.Name())
}

// networkOrigin is what is known of the words that a match's networks learnt from.
type networkOrigin struct {
	foreign bool // they were trained on another list than the match's
	unknown bool // that list is not at hand
	seen    int  // the test entries that hold a word which they learnt, and which the training list lacks
}

// originOfNetworks traces the checkpoint that the solvers play with.
func (m *Match) originOfNetworks() (networkOrigin, error) {
	list := m.opts.Solver.List // the whole one, before any split
	c, err := checkpoints.Shipped(list.Hash())
	if path := m.opts.Solver.Checkpoint; path != "" {
		c, err = checkpoints.Load(path)
	}
	if err != nil || c != nil && c.ListHash == list.Hash() {
		return networkOrigin{}, err
	}
	english, err := words.Builtin()
	if err != nil {
		return networkOrigin{}, err
	}
	if c != nil && c.ListHash != english.Hash() {
		return networkOrigin{foreign: true, unknown: true}, nil
	}
	// With no checkpoint of the list's own, the solvers play with that of the built-in English list.
	isAdvantage := func(word string) bool {
		learnt := holdsListedWord(english, word) && !holdout.ForTesting(word) && !holdout.ForValidation(word)
		return learnt && !holdsListedWord(m.train, word)
	}
	origin := networkOrigin{foreign: true}
	for _, secret := range m.testSet {
		parts := strings.FieldsFunc(secret, func(r rune) bool { return !game.IsLetter(r) })
		if slices.ContainsFunc(parts, isAdvantage) {
			origin.seen++
		}
	}
	return origin, nil
}

// vetNetworks returns the solvers that play, and what their networks have seen. A shipped network that has
// learnt test words plays only if the user named it or one of its strategies.
func (m *Match) vetNetworks(solvers []*ensemble.Solver) ([]*ensemble.Solver, networkOrigin, error) {
	var networked []string
	for _, solver := range solvers {
		if usesNetwork(solver) {
			networked = append(networked, solver.Name())
		}
	}
	if networked == nil {
		return solvers, networkOrigin{}, nil
	}
	origin, err := m.originOfNetworks()
	if err != nil {
		return nil, origin, err
	}
	if origin.unknown {
		m.warn("the network of %s was trained on another word list, so it may have seen the test words", strings.Join(networked, " and "))
	}
	if origin.seen == 0 || m.opts.Strategies != nil || m.opts.Solver.Checkpoint != "" {
		return solvers, origin, nil
	}
	m.warn("leaving out %s: the shipped network has learnt %d of the %d test entries from another list; "+
		"hangman train-lstm on the same training words would make a fair one, for --checkpoint",
		strings.Join(networked, " and "), origin.seen, len(m.testSet))
	if len(networked) < len(solvers) {
		return slices.DeleteFunc(slices.Clone(solvers), usesNetwork), origin, nil
	}
	ngram, err := m.ngram() // the best that is left
	return []*ensemble.Solver{ngram}, origin, err
}
