package match

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/words"
)

// Told is what a player is told about the secret, besides the board. It goes to our strategies, to other programs and
// into the log, under these JSON names.
type Told struct {
	Category string `json:"category,omitempty"` // the game's heading for the secret
	Clue     string `json:"clue,omitempty"`
	// Earlier holds the secrets of the earlier games. The log leaves it out, since the order of its lines gives the
	// same information.
	Earlier []string `json:"earlier,omitempty"`
}

// call returns the same information in the form that our strategies take.
func (t Told) call() ensemble.Call {
	return ensemble.Call{Category: t.Category, Clue: t.Clue, Earlier: t.Earlier}
}

// pointsToSecret reports whether there is a category or a clue, from which an honest player could work out the secret.
func (t Told) pointsToSecret() bool { return t.Category != "" || t.Clue != "" }

func (o Options) tellsAnything() bool {
	return o.Solver.Category != "" || o.Solver.Clue != "" || o.WithCategories || o.WithClues
}

// toldOf returns what the players are told about each secret of the test set.
func (o Options) toldOf() (map[string]Told, error) {
	bySecret := map[string]Told{}
	for _, label := range o.TestSet {
		told := language.Told{Category: o.Solver.Category, Clue: o.Solver.Clue}
		if o.WithCategories {
			told.Category = cmp.Or(label.Category, bySecret[label.Text].Category)
		}
		if o.WithClues {
			told.Clue = cmp.Or(label.Clue, bySecret[label.Text].Clue)
		}
		if err := told.Check(); err != nil {
			return nil, fmt.Errorf("%s: %q: %w", o.TestName, label.Text, err)
		}
		bySecret[label.Text] = Told{Category: told.Category, Clue: told.Clue}
	}
	if o.WithCategories && !slices.ContainsFunc(o.TestSet, func(label words.Label) bool { return label.Category != "" }) {
		return nil, fmt.Errorf(`--with-categories: %s has no column called "category"`, o.TestName)
	}
	if o.WithClues && !slices.ContainsFunc(o.TestSet, func(label words.Label) bool { return label.Clue != "" }) {
		return nil, fmt.Errorf(`--with-clues: %s has no column called "clue"`, o.TestName)
	}
	return bySecret, nil
}

// tellEarlier gives each game the secrets of the games before it, up to the most that a solver takes.
func (m *Match) tellEarlier() {
	for i, secret := range m.secrets {
		told := m.told[secret]
		told.Earlier = m.secrets[max(0, i-ensemble.MaxEarlier):i]
		m.told[secret] = told
	}
}

// warnOfUnused warns, before play starts, of any category, clue or earlier secrets that a solver will ignore. Reading a
// category or a clue takes as long as a few games, so only the first 100 categories are tried, each with one of its
// clues.
func (m *Match) warnOfUnused(solver *ensemble.Solver) {
	const tried = 100
	seen, warned := map[string]bool{}, map[string]bool{}
	for _, secret := range m.secrets {
		told := m.told[secret]
		if !told.pointsToSecret() && len(told.Earlier) == 0 || seen[told.Category] || len(seen) == tried {
			continue
		}
		seen[told.Category] = true
		notes, _ := solver.Unused(told.call()) // toldOf has checked the category and the clue
		for _, note := range notes {
			if !warned[note.Text] {
				m.warn("%s", note.Text)
			}
			warned[note.Text] = true
		}
	}
}
