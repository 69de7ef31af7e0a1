package match

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble"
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

// toldOf returns what the players are told about those secrets of the test set that they are told anything about.
func (o Options) toldOf() (map[string]Told, error) {
	bySecret := map[string]Told{}
	for _, label := range o.TestSet {
		if o.Solver.Category != "" {
			bySecret[label.Text] = Told{Category: o.Solver.Category}
		} else if o.WithCategories && label.Category != "" {
			bySecret[label.Text] = Told{Category: label.Category}
		}
	}
	if o.WithCategories && len(bySecret) == 0 {
		return nil, fmt.Errorf(`--with-categories: %s has no column called "category"`, o.TestName)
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
	var faults []string
	for _, name := range slices.Sorted(maps.Keys(categories)) {
		if _, err := solver.Category(name); err != nil && !slices.Contains(faults, err.Error()) {
			faults = append(faults, err.Error())
		}
		if len(faults) == named {
			break
		}
	}
	if len(faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(faults, "; "))
}
