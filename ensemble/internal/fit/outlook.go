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

// fitOutlook fits the outlook to games on dev words. They are played with an outlook of zeros, so that no earlier fit
// decides which games count as nearly won.
func fitOutlook(lists benchmarkLists, weights rescore.Evidence) (outlook odds.Outlook) {
	secrets := lists.dev[len(lists.dev)-outlookGames:]
	terms := func(d player.Decision) []float64 { return new(odds.Terms(d.Belief))[:] }
	unlisted := lists.field.Priors.Resolve(prior.Unlisted)
	scorer := rescore.ByAnalogy(lists.field.Relatives)
	scorer.Weights = weights
	ngram := lists.field.Ngram()
	ngram.Scorer, ngram.Outlook = player.Loaded(scorer), odds.Outlook{}
	_, moves := lab.Play(ngram, unlisted, secrets, game.DefaultLives, terms)
	choices := make([]choice, len(moves))
	for i, move := range moves {
		choices[i] = winOrLose(move, 0)
	}
	fitSoftmax("the outlook", choices, 200, outlook[:])
	return outlook
}

// winOrLose turns a move into a sample for a logistic regression, which is a softmax over two options. Losing has no
// terms. Winning has the move's note as its terms, and starts from the given log odds.
func winOrLose(move lab.Move, logOdds float64) choice {
	c := choice{terms: [][]float64{make([]float64, len(move.Note)), move.Note}, offsets: []float64{0, logOdds}}
	if move.Won {
		c.chosen = 1
	}
	return c
}
