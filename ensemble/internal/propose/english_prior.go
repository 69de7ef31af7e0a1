package propose

import (
	"math"

	"github.com/hangman/hangman/internal/usage"
	"github.com/hangman/hangman/words"
)

// mixture is the prior of an English word, in three shares that sum to one. A power below 1 lifts rare
// words towards common ones.
type mixture struct {
	list, listPower   float64 // by the built-in list's weights, which come in a few levels
	usage, usagePower float64 // by frequency
	madeUp            float64 // by the Kneser-Ney models
	newWords          bool    // frequent words that the list lacks count as listed; see newWordWeights
}

// A word that is set alone is picked from all that the setter knows, and a tricky one from further afield,
// while the words of a phrase follow usage. The first two were tuned on the secrets of real games.
var (
	aloneMixture  = mixture{list: 0.7, listPower: 1.25, usage: 0.22, usagePower: 0.5, madeUp: 0.08, newWords: true}
	trickyMixture = mixture{list: 0.9, listPower: 0.7, usage: 0.05, usagePower: 0.7, madeUp: 0.05}
	phraseMixture = mixture{list: 0.1, listPower: 1, usage: 0.87, usagePower: 0.8, madeUp: 0.03, newWords: true}
)

// shortestNewWord keeps abbreviations from being taken for new words.
const shortestNewWord = 5

// newWordWeights stand in for the list's weight of a word that neither the list nor the older sources of
// n-grams know. If such a word is frequent it is new, and would be listed today. The weight grows with its
// frequency, up to that of the list's everyday words.
var newWordWeights = func() (weights usage.Distribution) {
	const perFrequency, everyday = 1e5, 0.4
	for r := range weights {
		weights[r] = min(perFrequency*usage.Rarity(r).Frequency(), everyday)
	}
	return weights
}()

// wordPrior is a mixture, ready to weigh words.
type wordPrior struct {
	mixture
	listTotal float64 // of the list's weights, each to the mixture's power
	byRarity  *usage.Distribution
	mostWords int // that a slot keeps
}

func newWordPrior(m mixture, layer *usage.English, list *words.List, mostWords int) wordPrior {
	const step = 64 // a sample will do, and keeps the start quick
	p := wordPrior{mixture: m, byRarity: layer.Frequencies().Flattened(m.usagePower), mostWords: mostWords}
	for i := 0; i < list.Len(); i += step {
		p.listTotal += step * math.Pow(list.Weight(i), m.listPower)
	}
	return p
}

// chance returns a known word's prior.
func (p *wordPrior) chance(entry usage.Entry, length int) float64 {
	weight := float64(entry.ListWeight)
	if p.newWords && weight == 0 && !entry.Linked && length >= shortestNewWord {
		weight = newWordWeights[entry.Rarity]
	}
	if p.listPower != 1 {
		weight = math.Pow(weight, p.listPower)
	}
	return p.list*weight/p.listTotal + p.usage*p.byRarity[entry.Rarity]
}
