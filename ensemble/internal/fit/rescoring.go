package main

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

const (
	// rescoringGames is how many dev words each fit plays with each list.
	rescoringGames = 1500
	// longestRisky is the longest word that is lost often enough for rescoring to matter.
	longestRisky = 10
)

// choice is the candidates that were rescored on one board, one of which was the secret.
type choice struct {
	evidence []rescore.Evidence
	// logBoosts undo the sampling: a word that stands for many was that much less likely to be here at all.
	logBoosts []float64
	secret    int
}

// recorder is a scorer that changes nothing, and notes each choice. It sees the secret only to label them.
type recorder struct {
	scorer  rescore.LogLinear
	secret  string
	letters game.Alphabet
	choices []choice
}

func (r *recorder) Capacity() int { return r.scorer.Capacity() }

func (r *recorder) LogFactors(candidates []*candidate.Word) []float64 {
	secret := slices.IndexFunc(candidates, func(c *candidate.Word) bool { return r.letters.Spell(c.Letters) == r.secret })
	if secret >= 0 {
		c := choice{evidence: r.scorer.Evidence(candidates), secret: secret}
		for _, word := range candidates {
			c.logBoosts = append(c.logBoosts, math.Log(word.Weight/word.Chance))
		}
		r.choices = append(r.choices, c)
	}
	return make([]float64, len(candidates))
}

// fitRescoring fits ngram's weights with both training lists, so that they suit any list. Those that
// include the speller need the list that it was trained on.
func fitRescoring(lists benchmarkLists) (weights rescore.Weights, err error) {
	risky := slices.DeleteFunc(slices.Clone(lists.dev), func(word string) bool { return len(word) > longestRisky })
	checkpoint, err := checkpoints.Shipped(lists.field.List.Hash())
	if checkpoint == nil {
		return weights, cmp.Or(err, errors.New("no checkpoint is shipped for the benchmark's list"))
	}
	speller, err := neural.NewSpeller(checkpoint, lists.field.List, "")
	if err != nil {
		return weights, err
	}
	bySpeller := rescore.BySpeller(lists.field.Relatives, speller)
	field, err := recordChoices(lists.field, bySpeller, risky[:rescoringGames])
	if err != nil {
		return weights, err
	}
	shuffled, err := recordChoices(lists.shuffled, rescore.ByAnalogy(lists.shuffled.Relatives), risky[rescoringGames:][:rescoringGames])
	if err != nil {
		return weights, err
	}
	if weights.Speller, err = fitChoices("rescoring with the speller", field, len(rescore.Evidence{})); err != nil {
		return weights, err
	}
	weights.Analogy, err = fitChoices("rescoring by analogy", append(field, shuffled...), rescore.SpellerTerm)
	return weights, err
}

// recordChoices plays the likeliest letter of the Kneser-Ney models, which needs no fitted number.
func recordChoices(models *player.Models, scorer rescore.LogLinear, secrets []string) ([]choice, error) {
	var choices []choice
	for _, secret := range secrets {
		r := &recorder{scorer: scorer, secret: secret, letters: models.List.Alphabet()}
		plain := player.Player{Proposer: models.Ngram().Proposer, Scorer: player.Loaded(r), Effort: 1}
		observer := lab.Observer[struct{}]{Player: plain, Kind: propose.Unlisted, Alphabet: r.letters}
		if _, err := observer.Play(secret, game.DefaultLives); err != nil {
			return nil, err
		}
		choices = append(choices, r.choices...)
	}
	return choices, nil
}

// fitChoices fits the first so many terms, with a softmax over each board's candidates.
func fitChoices(what string, choices []choice, terms int) (weights rescore.Evidence, err error) {
	fitted, err := minimise(what, make([]float64, terms), 100, func(parameters, gradient []float64) (loss float64) {
		var w rescore.Evidence
		copy(w[:], parameters)
		share := 1 / float64(len(choices))
		for _, c := range choices {
			logits := make([]float64, len(c.evidence))
			for i, evidence := range c.evidence {
				logits[i] = w.Dot(evidence) + c.logBoosts[i]
			}
			logTotal := floats.LogSumExp(logits)
			loss += share * (logTotal - logits[c.secret])
			for i, evidence := range c.evidence {
				floats.AddScaled(gradient, share*math.Exp(logits[i]-logTotal), evidence[:terms])
			}
			floats.AddScaled(gradient, -share, c.evidence[c.secret][:terms])
		}
		return loss
	})
	copy(weights[:], fitted)
	return weights, err
}
