package main

import (
	"gonum.org/v1/gonum/floats"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
)

// outlookGames is how many dev words the outlook is fitted on.
const outlookGames = 2500

// newPlayer returns ngram with the given numbers.
func newPlayer(models *player.Models, weights rescore.Evidence, outlook odds.Outlook) player.Player {
	scorer := rescore.ByAnalogy(models.Relatives)
	scorer.Weights = weights
	p := models.Ngram()
	p.Scorer, p.Outlook = player.Loaded(scorer), outlook
	return p
}

// fitOutlook plays with an outlook of zeros, which takes no game for won.
func fitOutlook(lists benchmarkLists, weights rescore.Evidence) (odds.Outlook, error) {
	secrets := lists.dev[len(lists.dev)-outlookGames:]
	observer := lab.Observer[[odds.OutlookTerms]float64]{
		Player: newPlayer(lists.field, weights, odds.Outlook{}), Kind: propose.Unlisted, Alphabet: lists.field.List.Alphabet(),
		Note: func(d player.Decision) [odds.OutlookTerms]float64 { return odds.Terms(d.Belief) },
	}
	games, err := observer.PlayAll(secrets, lab.UsualLives)
	if err != nil {
		return odds.Outlook{}, err
	}
	fitted, err := minimise("the outlook", make([]float64, odds.OutlookTerms), 200, func(parameters, gradient []float64) (total float64) {
		moves := 0.0
		for _, g := range games {
			for _, terms := range g.Notes {
				loss, slope := crossEntropy(floats.Dot(parameters, terms[:]), g.Won)
				total += loss
				floats.AddScaled(gradient, slope, terms[:])
				moves++
			}
		}
		floats.Scale(1/moves, gradient)
		return total / moves
	})
	if err != nil {
		return odds.Outlook{}, err
	}
	return odds.Outlook(fitted), nil
}
