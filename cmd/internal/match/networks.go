package match

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon/holdout"
	"github.com/hangman/hangman/words"
)

func (c *contestant) usesNetwork() bool {
	return slices.Contains([]string{"lstm", "fallback", "hybrid"}, c.Name)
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
		learnt := english.ContainsAny(word) && !holdout.ForTesting(word) && !holdout.ForValidation(word)
		return learnt && !m.train.ContainsAny(word)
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

// vetNetworks notes what the strategies' networks have seen. A shipped network that has learnt test words stays in
// the match only if the user named it or one of its strategies.
func (m *Match) vetNetworks() error {
	if !slices.ContainsFunc(m.contestants, (*contestant).usesNetwork) {
		return nil
	}
	origin, err := m.originOfNetworks()
	if err != nil {
		return err
	}
	var networked []string
	for _, c := range m.contestants {
		if c.usesNetwork() {
			networked = append(networked, c.Name)
			c.ForeignNetwork, c.NetworkSaw = origin.foreign, origin.seen
		}
	}
	names := strings.Join(networked, " and ")
	if origin.unknown {
		m.warn("the network of %s was trained on another word list, so it may have seen the test words", names)
	}
	if origin.seen == 0 || m.opts.Strategies != nil || m.opts.Solver.Checkpoint != "" {
		return nil
	}
	m.warn("leaving out %s: the shipped network has learnt %d of the %d test entries from another list; "+
		"hangman train-lstm on the same training words would make a fair one, for --checkpoint", names, origin.seen, len(m.testSet))
	m.contestants = slices.DeleteFunc(m.contestants, (*contestant).usesNetwork)
	if len(m.contestants) == 0 {
		return m.enter("ngram") // the best that is left
	}
	return nil
}
