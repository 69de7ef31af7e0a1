package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/hangman/hangman/internal/lexicon/packed"
)

// weighting says how a word's frequency in running text becomes its weight as a secret.
type weighting struct {
	size          int     // how many of the heaviest words are kept
	exponent      float64 // 0 makes all words equal, 1 follows running text
	headwordBoost float64 // how many times likelier a secret is in its dictionary form
}

// defaultWeighting made the shipped lists. It was set by hand: exponents from 0.3 to 0.7 win as often.
var defaultWeighting = weighting{size: 250_000, exponent: 0.5, headwordBoost: 12}

// levelStep rounds levels: finer weights would change few guesses, and compress less well.
const levelStep = 2

// levels returns the heaviest words, each with its level. The heaviest of all has level 0.
func (w weighting) levels(frequencies map[string]float64, headwords map[string]bool) map[string]int {
	ranked := make([]weighted, 0, len(frequencies))
	for word, frequency := range frequencies {
		weight := math.Pow(frequency, w.exponent)
		if headwords[word] {
			weight *= w.headwordBoost
		}
		ranked = append(ranked, weighted{word, weight})
	}
	slices.SortFunc(ranked, func(a, b weighted) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.word, b.word))
	})
	ranked = ranked[:min(len(ranked), w.size)]
	levels := make(map[string]int, len(ranked))
	for _, r := range ranked {
		level := packed.LevelsPerHalving * math.Log2(ranked[0].weight/r.weight)
		levels[r.word] = levelStep * int(math.Round(level/levelStep))
	}
	return levels
}

type weighted struct {
	word   string
	weight float64
}

// readHeadwords returns the entries of the language's dictionary, if it has one.
func (r recipe) readHeadwords(folder string) (map[string]bool, error) {
	headwords := map[string]bool{}
	if r.Hunspell == "" {
		return headwords, nil
	}
	data, err := os.ReadFile(filepath.Join(folder, r.Hunspell))
	if err != nil {
		return nil, fmt.Errorf("%w (install Debian's hunspell-%s package, or give -hunspell)", err, r.Code)
	}
	encoding, err := htmlindex.Get(r.Encoding)
	if err != nil {
		return nil, err
	}
	text, err := encoding.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(text)) {
		entry, _, _ := strings.Cut(strings.TrimSpace(line), "/") // affix flags follow
		headwords[r.Alphabet.Fold(entry)] = true
	}
	return headwords, nil
}
