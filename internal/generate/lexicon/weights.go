package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words"
)

// How a word's frequency in running text becomes its weight as a secret. These were set by hand.
const (
	listSize = 250_000 // how many of the heaviest words are kept
	// frequencyPower flattens the frequencies: 0 makes all words equal, and 1 follows running text. Any power from 0.3
	// to 0.7 wins as often.
	frequencyPower = 0.5
	headwordBoost  = 12 // how many times likelier a secret is in its dictionary form
	levelStep      = 2  // finer weights would change few guesses, and compress less well
)

// levelsOf returns the heaviest words, each with its level. The heaviest of all has level 0.
func levelsOf(frequencies map[string]float64, headwords []string) map[string]int {
	weights := map[string]float64{}
	for word, frequency := range frequencies {
		weights[word] = math.Pow(frequency, frequencyPower)
	}
	for _, word := range headwords {
		if weights[word] > 0 {
			weights[word] *= headwordBoost
		}
	}
	levels, ranked := map[string]int{}, heaviest(weights, listSize)
	for _, word := range ranked {
		level := packed.LevelsPerHalving * math.Log2(weights[ranked[0]]/weights[word])
		levels[word] = levelStep * int(math.Round(level/levelStep))
	}
	return levels
}

// heaviest returns up to the given number of texts, by falling weight. Texts of equal weight are in alphabetical order.
func heaviest(weights map[string]float64, most int) []string {
	ranked := slices.SortedFunc(maps.Keys(weights), func(a, b string) int {
		return cmp.Or(cmp.Compare(weights[b], weights[a]), strings.Compare(a, b))
	})
	return ranked[:min(len(ranked), most)]
}

// readHeadwords returns the entries of the language's spelling dictionary, if it has one, each once.
func (r recipe) readHeadwords(folder string) ([]string, error) {
	if r.Hunspell == "" {
		return nil, nil
	}
	file, err := os.Open(filepath.Join(folder, r.Hunspell))
	if err != nil {
		return nil, fmt.Errorf("%w (install Debian's hunspell-%s package, or give -hunspell)", err, r.Code)
	}
	defer file.Close()
	return words.ReadSecrets(file, file.Name(), words.Options{Alphabet: r.Alphabet})
}
