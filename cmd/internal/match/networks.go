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
	foreign bool // the networks were trained on another list than the match's
	unknown bool // that other list is not available
	seen    int  // how many test entries hold a word that the networks learnt and the training list lacks
}

// originOfNetworks finds out which list the solvers' checkpoint was trained on.
func (m *Match) originOfNetworks() (networkOrigin, error) {
	list := m.opts.Solver.List // the whole list, before any words are held out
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
	// A list that has no checkpoint of its own is played with the built-in English list's checkpoint.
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

// vetNetworks records what each strategy's network was trained on. If a shipped network has learnt test words, the
// strategies that use it are dropped, unless the user named the strategies or the checkpoint.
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
