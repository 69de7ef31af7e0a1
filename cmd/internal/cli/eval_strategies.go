package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

// Values of eval's --strategy.
const (
	defaultStrategies  = "bigram,fallback,ngram,hybrid"
	countingStrategies = "bigram,ngram" // the default in a built-in language that has no networks
	noStrategy         = "none"
)

func splitStrategies(list string) ([]string, error) {
	if list == "" || list == noStrategy {
		return nil, nil
	}
	var names []string
	for name := range strings.SplitSeq(list, ",") {
		name = strings.TrimSpace(name)
		if err := checkStrategy(name); err != nil {
			return nil, err
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, nil
}

// defaultNames are the strategies that play without --strategy.
func (o *evalOptions) defaultNames(list *words.List) []string {
	otherLanguage := list.Language() != "" && list.Language() != languages.English
	switch {
	case o.programs.list != nil, o.hasCategories():
		return []string{""} // the library's default, which is its best
	case otherLanguage && o.checkpoint == "":
		return strings.Split(countingStrategies, ",")
	}
	return strings.Split(defaultStrategies, ",")
}

// loadSolvers builds the named strategies over one set of tables and networks.
func (o *evalOptions) loadSolvers(a *app, opts ensemble.Options, names []string) ([]*ensemble.Solver, error) {
	var solvers []*ensemble.Solver
	var dropped []string
	for _, name := range names {
		var solver *ensemble.Solver
		var err error
		if solvers == nil {
			opts.Strategy = name
			solver, err = ensemble.New(opts)
		} else {
			solver, err = solvers[0].With(name)
		}
		if errors.Is(err, ensemble.ErrNoNetwork) && o.strategy == "" {
			dropped = append(dropped, name)
			continue
		}
		if err != nil {
			return nil, inputError(err)
		}
		solvers = append(solvers, solver)
	}
	if dropped != nil {
		a.warn("leaving out " + strings.Join(dropped, " and ") + ": no shipped network fits this alphabet; train-lstm would make one, for --checkpoint")
	}
	return solvers, nil
}
