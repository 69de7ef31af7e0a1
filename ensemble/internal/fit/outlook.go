package main

import (
	"gonum.org/v1/gonum/floats"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
)

// outlookGames is how many dev words the outlook is fitted on.
const outlookGames = 2500

// forecast is a board's terms, and how its game ended.
type forecast struct {
	terms [odds.OutlookTerms]float64
	won   bool
}

// newPlayer returns ngram with the given numbers.
func newPlayer(stages *lab.Stages, weights rescore.Evidence, outlook odds.Outlook) player.Player {
	scorer := rescore.ByAnalogy(stages.Rules)
	scorer.Weights = weights
	p := player.New(stages.Proposer, scorer)
	p.Outlook = outlook
	return p
}

// fitOutlook plays with an outlook of zeros, which takes no game for won.
func fitOutlook(lists benchmarkLists, weights rescore.Evidence) (odds.Outlook, error) {
	secrets := lists.dev[len(lists.dev)-outlookGames:]
	strategy := lab.Strategy{Player: newPlayer(lists.field, weights, odds.Outlook{}), Prior: propose.Prior{Kind: propose.Unlisted}}
	forecasts, err := inParallel(len(secrets), func(i int) (moves []forecast, err error) {
		observed := strategy
		observed.Observe = func(d player.Decision) { moves = append(moves, forecast{terms: odds.Terms(d.Belief)}) }
		won, err := play(observed, game.English(), secrets[i], game.DefaultLives)
		for m := range moves {
			moves[m].won = won
		}
		return moves, err
	})
	if err != nil {
		return odds.Outlook{}, err
	}
	fitted, err := minimise("the outlook", make([]float64, odds.OutlookTerms), 200, func(parameters, gradient []float64) (total float64) {
		share := 1 / float64(len(forecasts))
		for _, f := range forecasts {
			loss, slope := crossEntropy(floats.Dot(parameters, f.terms[:]), f.won)
			total += share * loss
			floats.AddScaled(gradient, share*slope, f.terms[:])
		}
		return total
	})
	if err != nil {
		return odds.Outlook{}, err
	}
	return odds.Outlook(fitted), nil
}
