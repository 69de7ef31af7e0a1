package cli

import (
	"errors"
	"maps"
	"slices"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/words"
)

func (o *evalOptions) hasCategories() bool { return o.category != "" || o.withCategories }

// categoriesOf returns the category that the players are told for each secret that has one.
func (o *evalOptions) categoriesOf(secrets []words.Label) (map[string]string, error) {
	categories := map[string]string{}
	for _, secret := range secrets {
		if o.category != "" {
			categories[secret.Text] = o.category
		} else if o.withCategories && secret.Category != "" {
			categories[secret.Text] = secret.Category
		}
	}
	if o.withCategories && len(categories) == 0 {
		return nil, inputErrorf(`--with-categories: %s has no column called "category"`, sourceName(o.testSet))
	}
	return categories, nil
}

// checkCategories names the first few that a solver cannot play, before any game does.
func checkCategories(solver *ensemble.Solver, categories map[string]string) error {
	const named = 10
	var faults []error
	for _, name := range slices.Compact(slices.Sorted(maps.Values(categories))) {
		_, err := solver.Category(name)
		if err != nil && !slices.ContainsFunc(faults, func(known error) bool { return known.Error() == err.Error() }) {
			faults = append(faults, err)
		}
		if len(faults) == named {
			break
		}
	}
	return inputError(errors.Join(faults...))
}
