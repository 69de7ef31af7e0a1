package match

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/words"
)

// Told is what a game tells its player beside the board. It goes whole to our strategies, to other programs and into
// the log, under these JSON names.
type Told struct {
	Category string `json:"category,omitempty"` // what the secret is a kind of
}

// call is how one of our strategies is told.
func (t Told) call() ensemble.Call { return ensemble.Call{Category: t.Category} }

// pointsToSecret reports whether an honest player could come to know the secret through it.
func (t Told) pointsToSecret() bool { return t.Category != "" }

func (o Options) tellsCategories() bool { return o.Solver.Category != "" || o.WithCategories }

// toldOf returns what the players are told about each secret of the test set.
func (o Options) toldOf() (map[string]Told, error) {
	if o.WithCategories && !slices.ContainsFunc(o.TestSet, func(l words.Label) bool { return l.Category != "" }) {
		return nil, fmt.Errorf(`--with-categories: %s has no column called "category"`, o.TestName)
	}
	bySecret := map[string]Told{}
	for _, label := range o.TestSet {
		told := Told{Category: o.Solver.Category}
		if o.WithCategories {
			told.Category = label.Category
		}
		bySecret[label.Text] = told
	}
	return bySecret, nil
}

// checkCategories names the first few that a solver cannot play, before any game does.
func (m *Match) checkCategories(solver *ensemble.Solver) error {
	const named = 10
	categories := map[string]bool{}
	for _, told := range m.told {
		categories[told.Category] = true
	}
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(categories)) {
		_, err := solver.Category(name)
		if err != nil && !slices.ContainsFunc(faults, func(known error) bool { return known.Error() == err.Error() }) {
			faults = append(faults, err)
		}
		if len(faults) == named {
			break
		}
	}
	return errors.Join(faults...)
}
