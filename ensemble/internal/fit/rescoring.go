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
	rescoringGames = 4000
	// rescoringWords is how many of a board's likeliest words the secret is told from.
	rescoringWords = 64
)

// evidenceFunc returns the evidence for each of a board's candidates.
type evidenceFunc func([]*candidate.Word) []rescore.Evidence

// choice is the candidates that were rescored on one board, one of which was the secret.
type choice struct {
	evidence []rescore.Evidence
	// logBoosts undo the sampling: a word that stands for many was that much less likely to be here at all.
	logBoosts []float64
	secret    int
}

// recorder is a scorer that changes nothing, and notes each choice. It sees the secret only to label them.
type recorder struct {
	evidence evidenceFunc
	secret   string
	letters  game.Alphabet
	choices  []choice
}

func (r *recorder) Capacity() int { return rescoringWords }

func (r *recorder) LogFactors(candidates []*candidate.Word) []float64 {
	secret := slices.IndexFunc(candidates, func(c *candidate.Word) bool { return r.letters.Spell(c.Letters) == r.secret })
	if secret >= 0 {
		c := choice{evidence: r.evidence(candidates), secret: secret}
		for _, word := range candidates {
			c.logBoosts = append(c.logBoosts, math.Log(word.Weight/word.Chance))
		}
		r.choices = append(r.choices, c)
	}
	return make([]float64, len(candidates))
}

// fitRescoring fits every scorer's weights with both training lists together. Weights that were fitted with the
// field's list alone would learn how it was split, and suit no other.
func fitRescoring(lists benchmarkLists) (weights rescore.Weights, err error) {
	risky := slices.DeleteFunc(slices.Clone(lists.dev), func(word string) bool { return len(word) > rescore.LongestRisky })
	field, err := checkpoints.Shipped(lists.field.List.Hash())
	if field == nil {
		return weights, cmp.Or(err, errors.New("no checkpoint is shipped for the benchmark's list"))
	}
	var choices networkChoices
	if err := choices.record(lists.field, field, risky[:rescoringGames]); err != nil {
		return weights, err
	}
	if err := choices.record(lists.shuffled, lists.shuffledNetworks, risky[rescoringGames:][:rescoringGames]); err != nil {
		return weights, err
	}
	if weights.Analogy, err = fitChoices("rescoring by analogy", choices.bySpeller, rescore.NetworkTerm); err != nil {
		return weights, err
	}
	if weights.Speller, err = fitChoices("rescoring with the speller", choices.bySpeller, rescore.NetworkTerm+1); err != nil {
		return weights, err
	}
	weights.Ranker, err = fitChoices("rescoring with the ranker", choices.byRanker, rescore.NetworkTerm+1)
	return weights, err
}

// networkChoices is the same choices, with each network's word as the last term of their evidence.
type networkChoices struct{ bySpeller, byRanker []choice }

// record plays secrets with a list and the networks that were trained on it.
func (c *networkChoices) record(models *player.Models, networks *checkpoints.Checkpoint, secrets []string) error {
	if networks.ListHash != models.List.Hash() {
		return errors.New("a checkpoint was not trained on the list that it is to be fitted with")
	}
	speller, err := neural.NewSpeller(networks, models.List, "")
	if err != nil {
		return err
	}
	ranker, err := neural.NewRanker(networks, models.Relatives)
	if err != nil {
		return err
	}
	bySpeller, err := recordChoices(models, rescore.BySpeller(models.Relatives, speller).Evidence, secrets)
	if err != nil {
		return err
	}
	byRanker, err := recordChoices(models, func(candidates []*candidate.Word) []rescore.Evidence {
		return rescore.RankerEvidence(ranker, speller, candidates)
	}, secrets)
	c.bySpeller, c.byRanker = append(c.bySpeller, bySpeller...), append(c.byRanker, byRanker...)
	return err
}

// recordChoices plays the likeliest letter of the Kneser-Ney models, which needs no fitted number.
func recordChoices(models *player.Models, evidence evidenceFunc, secrets []string) ([]choice, error) {
	var choices []choice
	for _, secret := range secrets {
		r := &recorder{evidence: evidence, secret: secret, letters: models.List.Alphabet()}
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
