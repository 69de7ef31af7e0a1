package propose

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/usage"
	"github.com/hangman/hangman/internal/wordindex"
	"github.com/hangman/hangman/internal/wordmodel"
)

// clitics are the endings that any English word can take after an apostrophe, each with about its share of
// that word's prior.
var clitics = []struct {
	ending string
	share  float64
}{{"s", 1e-2}, {"ll", 1e-5}, {"d", 1e-5}, {"ve", 1e-6}, {"re", 1e-6}}

// strayApostrophe is the share of made-up words that hold an apostrophe at any one place, as "o'hara" does.
const strayApostrophe = 1e-4

// derive returns the words that a stem and a clitic make, such as "ocean's". None counts as listed.
func (e *english) derive(s *slot, p *wordPrior, size int) (derived wordmodel.Candidates) {
	at := slices.Index(s.pattern, usage.Apostrophe)
	stem, ending := s.pattern[:at], s.pattern[at+1:]
	var stems wordmodel.Candidates
	for _, clitic := range clitics {
		letters := usage.Symbols(clitic.ending)
		if len(letters) != len(ending) || !wordindex.Fits(letters, ending, s.guessed) {
			continue
		}
		if stems == nil {
			stems = e.stems(stem, s.guessed, p, size)
		}
		for _, c := range stems {
			c.Letters = slices.Concat(c.Letters, []game.Letter{usage.Apostrophe}, letters)
			c.Chance, c.Weight, c.Listed = c.Chance*clitic.share, c.Weight*clitic.share, false
			derived = append(derived, c)
		}
	}
	return derived
}

// stems returns the known and made-up words that fit the part of a slot before its apostrophe, with their priors.
func (e *english) stems(pattern game.Pattern, guessed game.LetterSet, p *wordPrior, size int) wordmodel.Candidates {
	s := &slot{pattern: pattern, guessed: guessed}
	e.know(s, p)
	s.merge(e.makeUp(pattern, guessed, p.madeUp, size))
	stems := make(wordmodel.Candidates, len(s.nodes))
	for i, node := range s.nodes {
		stems[i] = s.candidate(i, node.Enter)
	}
	return stems
}

// withApostrophes returns a word with the apostrophes of the pattern that it was made up for.
func withApostrophes(word []game.Letter, pattern game.Pattern) []game.Letter {
	for at, symbol := range pattern {
		if symbol == usage.Apostrophe {
			word = slices.Insert(slices.Clip(word), at, symbol)
		}
	}
	return word
}
