package main

import (
	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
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
		Player: newPlayer(lists.field, weights, odds.Outlook{}), Prior: lists.field.Priors.Resolve(prior.Unlisted),
		Note: func(d player.Decision) [odds.OutlookTerms]float64 { return odds.Terms(d.Belief) },
	}
	games, err := observer.Play(secrets, game.DefaultLives)
	if err != nil {
		return odds.Outlook{}, err
	}
	// A logistic regression is a softmax over two options, of which losing has no terms.
	var choices []choice
	for _, g := range games {
		for _, terms := range observer.Notes(g) {
			c := choice{terms: [][]float64{make([]float64, len(terms)), terms[:]}, offsets: []float64{0, 0}}
			if g.Won {
				c.chosen = 1
			}
			choices = append(choices, c)
		}
	}
	var outlook odds.Outlook
	err = fitSoftmax("the outlook", choices, 200, outlook[:])
	return outlook, err
}
