package main

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// The sources of a mixture.
const (
	byList = iota
	byUsage
	byPicks
	madeUp
	sources
)

// powers is how many exponents are tried for each source of known words: 0.1, 0.2 and so on.
const powers = 25

func powerAt(step int) float64 { return float64(step+1) / 10 }

// sample holds the likelihoods of some words under each source, at each power. Made-up words use only index 0.
type sample struct {
	size        int
	likelihoods [sources][powers][]likelihood
}

// likelihood is a source's chance of a word, and its total chance of all words of that length. The board shows the
// length, so a mixture is judged by its chance of the word given the length.
type likelihood struct{ word, length float64 }

func (s *sample) add(lang *language.Language, newWords bool, spelling *kneserney.Model, words []prior.Text) {
	weigh := func(into *[]likelihood, source prior.Source) {
		byLength := map[int]float64{}
		for _, word := range words {
			n := len(word.Pattern)
			if _, found := byLength[n]; !found {
				byLength[n] = prior.Chance(source, prior.WordText(slices.Repeat(game.Pattern{game.Blank}, n)), spelling)
			}
			*into = append(*into, likelihood{prior.Chance(source, word, spelling), byLength[n]})
		}
	}
	for step := range powers {
		for source, alone := range []language.Mixture{
			byList:  {List: 1, ListPower: powerAt(step), NewWords: newWords},
			byUsage: {Usage: 1, UsagePower: powerAt(step)},
			byPicks: {Picks: 1, PicksPower: powerAt(step)},
		} {
			weigh(&s.likelihoods[source][step], prior.Known(lang, alone))
		}
	}
	weigh(&s.likelihoods[madeUp][0], prior.MadeUp(lang))
	s.size += len(words)
}

// fit sets a mixture's shares and powers to those under which the sample is likeliest. It tries each source's
// powers in turn, until no change helps.
func (s *sample) fit(m *language.Mixture) {
	steps := [sources]int{byList: 9, byUsage: 9, byPicks: 9} // powers of 1
	shares, best := s.fitShares(steps)
	for improved := true; improved; {
		improved = false
		for source := range madeUp {
			for step := range powers {
				tried := steps
				tried[source] = step
				if fitted, logLikelihood := s.fitShares(tried); logLikelihood > best {
					steps, shares, best, improved = tried, fitted, logLikelihood, true
				}
			}
		}
	}
	for source, share := range shares {
		shares[source] = max(math.Round(1000*share), 1) / 1000 // at 0, a source's words would be impossible
	}
	m.List, m.ListPower = shares[byList], powerAt(steps[byList])
	m.Usage, m.UsagePower = shares[byUsage], powerAt(steps[byUsage])
	m.Picks, m.PicksPower = shares[byPicks], powerAt(steps[byPicks])
	m.MadeUp = shares[madeUp]
}

// fitShares is expectation-maximisation at fixed powers. Each round multiplies a source's share by how many of the
// words it explains, over how many it would be expected to explain from their lengths alone.
func (s *sample) fitShares(steps [sources]int) (shares []float64, logLikelihood float64) {
	const rounds = 60
	shares = slices.Repeat([]float64{1.0 / sources}, sources)
	for range rounds {
		var explained, expected [sources]float64
		logLikelihood = 0
		for i := range s.size {
			var mixed likelihood
			for source, step := range steps {
				mixed.word += shares[source] * s.likelihoods[source][step][i].word
				mixed.length += shares[source] * s.likelihoods[source][step][i].length
			}
			logLikelihood += math.Log(mixed.word / mixed.length)
			for source, step := range steps {
				explained[source] += s.likelihoods[source][step][i].word / mixed.word
				expected[source] += s.likelihoods[source][step][i].length / mixed.length
			}
		}
		floats.Mul(shares, explained[:])
		floats.Div(shares, expected[:])
		floats.Scale(1/floats.Sum(shares), shares)
	}
	return shares, logLikelihood
}
