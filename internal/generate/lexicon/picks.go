package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"github.com/hangman/hangman/game"
)

// People seldom pick a secret as if from running text. They pick the name of a thing, in its dictionary form: "banana",
// and not "hahaha" or "which". A log-linear model over all of a language's words learns that preference from the names
// and tags of emoji, so the model uses no real game's secrets.

// The features of a word.
const (
	logFrequency = iota
	logFrequencySquared
	logListWeight
	unlistedWord
	wordLength
	wordLengthSquared
	shortWord
	endsInOneLetter // cutting off the last letter (or, below, the last two) leaves a commoner word
	endsInTwoLetters
	defined
	usualWord
	logSenses
	logTranslations
	instance
	firstField   // one feature for each WordNet field, set by the main sense; all verbs count as one field
	pickFeatures = firstField + firstVerbField + 1

	firstVerbField = 29
)

type features [pickFeatures]float64

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// describe returns a word's features, each scaled to about 1.
func (l *layer) describe(word string) (f features) {
	const leastFrequency = 1e-8
	letters, frequency := []rune(word), l.Words[word].Frequency
	commonness := math.Log((frequency+leastFrequency)/1e-6) / 3
	length := float64(min(len(letters), 16)-7) / 3
	f[logFrequency] = commonness
	f[logFrequencySquared] = commonness * commonness
	f[wordLength] = length
	f[wordLengthSquared] = length * length
	f[shortWord] = oneIf(len(letters) < 4)
	if weight, listed := l.listWeights[word]; listed {
		f[logListWeight] = math.Log(float64(weight))/3 + 2
	} else {
		f[unlistedWord] = 1
	}
	for cut := 1; cut <= 2 && cut+3 <= len(letters); cut++ {
		f[endsInOneLetter+cut-1] = oneIf(l.Words[string(letters[:len(letters)-cut])].Frequency > frequency)
	}
	if senses := l.dictionary[word]; senses != nil {
		main := senses[0]
		f[defined] = 1
		f[usualWord] = oneIf(main.usual)
		f[logSenses] = math.Log(float64(len(senses)))
		f[logTranslations] = math.Log1p(main.prominence()) / 2
		f[instance] = oneIf(main.isInstance)
		f[firstField+min(main.field, firstVerbField)] = 1
	}
	return f
}

// pickModel holds each word's features, and its share of the observed picks.
type pickModel struct {
	words  []features
	picked []float64 // they sum to 1
}

// chances returns each word's chance under some weights of the features.
func (m pickModel) chances(weights []float64) []float64 {
	chances := make([]float64, len(m.words))
	for i := range m.words {
		chances[i] = floats.Dot(weights, m.words[i][:])
	}
	total := floats.LogSumExp(chances)
	for i := range chances {
		chances[i] = math.Exp(chances[i] - total)
	}
	return chances
}

// fit finds the maximum-likelihood weights, with a small L2 penalty, and returns each word's chance under them.
func (m pickModel) fit() ([]float64, error) {
	const penalty = 5e-4
	problem := optimize.Problem{
		Func: func(weights []float64) float64 {
			loss := penalty / 2 * floats.Dot(weights, weights)
			for i, chance := range m.chances(weights) {
				if m.picked[i] > 0 {
					loss -= m.picked[i] * math.Log(chance)
				}
			}
			return loss
		},
		Grad: func(gradient, weights []float64) {
			floats.ScaleTo(gradient, penalty, weights)
			for i, chance := range m.chances(weights) {
				floats.AddScaled(gradient, chance-m.picked[i], m.words[i][:])
			}
		},
	}
	result, err := optimize.Minimize(problem, make([]float64, pickFeatures), &optimize.Settings{GradientThreshold: 1e-3}, &optimize.BFGS{})
	if err != nil {
		return nil, err
	}
	return m.chances(result.X), nil
}

// addPicks gives each word its chance of being picked, by a model that is fitted to the emoji's words.
func (l *layer) addPicks() error {
	words := slices.Sorted(maps.Keys(l.Words))
	m := pickModel{make([]features, len(words)), make([]float64, len(words))}
	for i, word := range words {
		m.words[i] = l.describe(word)
		m.picked[i] = oneIf(l.emoji[word])
	}
	floats.Scale(1/floats.Sum(m.picked), m.picked)
	chances, err := m.fit()
	if err != nil {
		return fmt.Errorf("fitting the picks: %w", err)
	}
	plain, plainShare := l.plainChances(words), l.blend().plain
	for i, word := range words {
		s := l.Words[word]
		s.Pick = rounded((1-plainShare)*chances[i]+plainShare*plain[i], pickStep)
		l.Words[word], l.exactPicks[word] = s, chances[i]
	}
	return nil
}

// plainChances returns each word's chance if a setter picks any ordinary dictionary word, or a new word. All words
// above an everyday frequency are equally likely.
func (l *layer) plainChances(words []string) []float64 {
	const power = 0.8
	everyday := l.blend().everyday
	chances := make([]float64, len(words))
	for i, word := range words {
		if senses := l.dictionary[word]; senses != nil && senses[0].usual && !senses[0].isInstance || l.isNew(word) {
			chances[i] = math.Pow(min(l.Words[word].Frequency, everyday), power)
		}
	}
	floats.Scale(1/floats.Sum(chances), chances)
	return chances
}

// isNew reports whether an English word is common today, though the list, the dictionary and Sphinx's older counts all
// lack it.
func (l *layer) isNew(word string) bool {
	const minLetters, minFrequency = 5, 1e-6
	s := l.Words[word]
	inOlderCounts := s.Opens != 1
	return l.listWeights[word] == 0 && l.dictionary[word] == nil && !inOlderCounts &&
		s.Frequency >= minFrequency && len(word) >= minLetters && !strings.Contains(word, "'") && l.isEnglish()
}

// pickStep is how finely a chance is kept, in nats. Finer steps would change few guesses, and compress less well.
const pickStep = 0.6

// rounded returns the nearest number whose log is a multiple of a step.
func rounded(x, step float64) float64 { return math.Exp(step * math.Round(math.Log(x)/step)) }

// readEmoji returns the names and tags of emoji, as they are played. Skin tones, symbols and the letters that flags
// are built from name nothing, and a flag counts as its country.
func readEmoji(folder, code string, alphabet game.Alphabet) (map[string]bool, error) {
	const components, symbols, flags = 2, 8, 9 // groups
	data, err := readSource(filepath.Join(folder, code, "data.json"), "emojibase-data")
	if err != nil {
		return nil, err
	}
	var emoji []struct {
		Label string
		Tags  []string
		Group *int // nil for the letters of flags
	}
	if err := json.Unmarshal(data, &emoji); err != nil {
		return nil, err
	}
	names := map[string]bool{}
	for _, e := range emoji {
		if e.Group == nil || *e.Group == components || *e.Group == symbols {
			continue
		}
		if *e.Group == flags {
			_, e.Label, _ = strings.Cut(e.Label, ": ")
			e.Tags = nil
		}
		for _, name := range append(e.Tags, e.Label) {
			if played := alphabet.Fold(tidy.Replace(name)); isPlayable(played, alphabet) {
				names[played] = true
			}
		}
	}
	return names, nil
}
