package main

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/habits"
	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/plumbing/parallel"
)

// mostOfAFile is how many secrets are played from one file, so that one collector's taste does not decide the fit.
const mostOfAFile = 600

// realSecrets is the real secrets of one language.
type realSecrets struct {
	series [][]string // each is one game's secrets in one category, in their order
	loose  []string   // those of the files of secrets
}

// fitCorrections fits a correction for each set of shares, to a file of real games and to any files of secrets.
func fitCorrections(gamesPath string, files []string, rng *rand.Rand) (map[language.SharesName]odds.Correction, error) {
	loaded := languageCache{}
	byCode, err := loaded.readRealSecrets(gamesPath, files, rng)
	if err != nil {
		return nil, err
	}
	pooled := map[language.SharesName][]choice{}
	for _, code := range slices.Sorted(maps.Keys(byCode)) {
		models := lab.Must(player.NewModels(loaded.of(code).List, ""))
		shares := models.Language.Shares
		pooled[shares] = append(pooled[shares], byCode[code].play(models, rng)...)
	}
	corrections := map[language.SharesName]odds.Correction{}
	for shares, choices := range pooled {
		var correction odds.Correction
		fitSoftmax("the correction for the shares "+string(shares), choices, 200, correction[:])
		corrections[shares] = correction
	}
	return corrections, nil
}

// readRealSecrets returns the secrets by their language's code.
func (all languageCache) readRealSecrets(gamesPath string, files []string, rng *rand.Rand) (map[string]realSecrets, error) {
	groups, _, err := all.readGames(gamesPath)
	if err != nil {
		return nil, err
	}
	byCode := map[string]realSecrets{}
	for _, group := range groups {
		found := byCode[group.List.Language()]
		found.series = append(found.series, group.secrets)
		byCode[group.List.Language()] = found
	}
	for _, file := range files {
		code, path, err := splitNamedFile(file)
		if err != nil {
			return nil, err
		}
		secrets := readSecrets(path, all.of(code).List.Alphabet())
		rng.Shuffle(len(secrets), func(i, j int) { secrets[i], secrets[j] = secrets[j], secrets[i] })
		found := byCode[code]
		found.loose = append(found.loose, secrets[:min(len(secrets), mostOfAFile)]...)
		byCode[code] = found
	}
	return byCode, nil
}

// play plays every secret untold. It plays each secret of a series twice more: after the secrets before it, and after
// the start of a random series, as when the setter has changed and nobody said so.
func (r realSecrets) play(models *player.Models, rng *rand.Rand) []choice {
	type toldGame struct {
		secret  string
		earlier []string
	}
	var games []toldGame
	for _, series := range r.series {
		for i, secret := range series {
			other := r.series[rng.IntN(len(r.series))]
			games = append(games, toldGame{secret, series[:i]}, toldGame{secret, other[:1+rng.IntN(len(other))]})
		}
	}
	learner, told := habits.New(models.Language, models.Priors), make([][]choice, len(games))
	parallel.For(len(games), 0, func(i int) {
		earlier := games[i].earlier
		learnt := lab.Must(learner.Learn(earlier[max(0, len(earlier)-habits.MaxSecrets):], habits.Known{Kind: prior.Any}))
		if learnt.Kind == prior.Any { // no other kind is corrected
			told[i] = playToCorrect(models, learnt.Sources, []string{games[i].secret})
		}
	})
	untold := playToCorrect(models, nil, append(slices.Concat(r.series...), r.loose...))
	return append(untold, slices.Concat(told...)...)
}

// playToCorrect plays secrets with some added sources, and returns a sample for each move whose chance was estimated.
func playToCorrect(models *player.Models, sources []prior.Weighted, secrets []string) (choices []choice) {
	terms := noteIfEstimated(models, func(s odds.Situation) []float64 {
		return new(odds.CorrectionTerms(s.NetworkLogit(), s.Belief))[:]
	})
	_, moves := lab.Play(models.Ngram(), models.Priors.Resolve(prior.Any, sources...), secrets, game.DefaultLives, terms)
	for _, move := range moves {
		choices = append(choices, winOrLose(move, move.Note[odds.LogOddsTerm]))
	}
	return choices
}
