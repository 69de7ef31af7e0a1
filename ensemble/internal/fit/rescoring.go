package main

import (
	"log"
	"math"
	"slices"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

const (
	// rescoringGames is how many dev words each fit plays with each list.
	rescoringGames = 4000
	// rescoringWords is how many of a board's likeliest made-up words the fit learns to pick the secret from.
	rescoringWords = 64
)

// recorder is a scorer that changes no chance, and records the candidates as a [choice]. It records each choice twice:
// with the speller's score as the network term, and with the ranker's. It uses the secret only as the label.
type recorder struct {
	speller             *neural.Speller
	ranker              *neural.Ranker
	scorer              rescore.LogLinear // with the speller
	secret              []game.Letter
	bySpeller, byRanker []choice
}

func (r *recorder) Capacity() int { return rescoringWords }

func (r *recorder) LogFactors(candidates []*candidate.Word) []float64 {
	secret := slices.IndexFunc(candidates, func(c *candidate.Word) bool { return slices.Equal(c.Letters, r.secret) })
	if secret >= 0 {
		r.bySpeller = append(r.bySpeller, choiceOf(candidates, r.scorer.Evidence(candidates), secret))
		r.byRanker = append(r.byRanker, choiceOf(candidates, rescore.RankerEvidence(r.ranker, r.speller, candidates), secret))
	}
	return make([]float64, len(candidates))
}

func choiceOf(candidates []*candidate.Word, evidence []rescore.Evidence, secret int) choice {
	c := choice{chosen: secret}
	for i, word := range candidates {
		c.terms = append(c.terms, evidence[i][:])
		// This undoes the sampling: a word that stands for many was that much less likely to be here at all.
		c.offsets = append(c.offsets, math.Log(word.Weight/word.Chance))
	}
	return c
}

// fitRescoring fits every scorer's weights with both training lists together. Weights that were fitted with
// [lab.UsualList] alone would learn how that list was split from the dev words, and would suit no other list.
func fitRescoring(lists benchmarkLists) (weights rescore.Weights) {
	risky := slices.DeleteFunc(slices.Clone(lists.dev), func(word string) bool { return len(word) > rescore.LongestRisky })
	field := lab.Must(checkpoints.Shipped(lists.field.List.Hash()))
	if field == nil {
		log.Fatal("no checkpoint is shipped for the benchmark's list")
	}
	var choices recorder
	choices.record(lists.field, field, risky[:rescoringGames])
	choices.record(lists.shuffled, lists.shuffledNetworks, risky[rescoringGames:][:rescoringGames])
	const iterations = 100
	fitSoftmax("rescoring by analogy", choices.bySpeller, iterations, weights.Analogy[:rescore.NetworkTerm])
	fitSoftmax("rescoring with the speller", choices.bySpeller, iterations, weights.Speller[:])
	fitSoftmax("rescoring with the ranker", choices.byRanker, iterations, weights.Ranker[:])
	return weights
}

// record plays secrets with a list and the networks that were trained on it. It plays the likeliest letter
// of the Kneser-Ney models, which needs no fitted number.
func (r *recorder) record(models *player.Models, networks *checkpoints.Checkpoint, secrets []string) {
	if networks.ListHash != models.List.Hash() {
		log.Fatal("a checkpoint was not trained on the list that it is to be fitted with")
	}
	r.speller = lab.Must(neural.NewSpeller(networks, models.List, ""))
	r.ranker = lab.Must(neural.NewRanker(networks, models.Relatives))
	r.scorer = rescore.BySpeller(models.Relatives, r.speller)
	plain := player.Player{Proposer: models.Ngram().Proposer, Scorer: player.Loaded(r), Effort: 1, RefineBelow: 1}
	for _, secret := range secrets {
		r.secret = lexicon.Symbols(models.List.Alphabet(), secret)
		lab.Play(plain, models.Priors.Resolve(prior.Unlisted), []string{secret}, game.DefaultLives, lab.NoNote)
	}
}
