package language

import (
	"math"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
)

// Mixture describes the prior of a word as four shares that sum to one: List, Usage, Picks and MadeUp. The weights
// within a share are raised to its power, and a power below 1 lifts rare words towards common ones.
type Mixture struct {
	List, ListPower   float64 // by the list's weights
	Usage, UsagePower float64 // by frequency in running text
	Picks, PicksPower float64 // by the chance of being picked
	MadeUp            float64 // by the Kneser-Ney models
	// NewWords says that frequent words which the list lacks also get a weight in the List share.
	NewWords bool
}

// A word is new if it is frequent, though neither the list nor the n-grams, whose sources are older, have it. A list
// made today would have such a word, so it gets a weight that grows with its frequency, up to the weight of the list's
// everyday words.
const (
	shortestNewWord    = 5 // shorter ones are mostly abbreviations
	weightPerFrequency = 1e5
	everydayWeight     = 0.4
)

// Prior is a mixture applied to a lexicon.
type Prior struct {
	Mixture
	byLength [game.MaxWordLength + 1]func() []float32
}

// Chances returns the prior of each known word of one length, by its row in the lexicon's vocabulary.
func (p *Prior) Chances(length int) []float32 { return p.byLength[length]() }

// Mix applies a mixture to the language's lexicon.
func (l *Language) Mix(m Mixture) *Prior {
	listTotal := sync.OnceValue(func() (total float64) {
		power := powers(m.ListPower)
		for i := range l.List.Len() {
			total += power(l.List.Weight(i))
		}
		return total
	})
	p := &Prior{Mixture: m}
	for length := range p.byLength {
		p.byLength[length] = sync.OnceValue(func() []float32 {
			entries, power, total := l.Vocabulary(length).Entries, powers(m.ListPower), listTotal()
			byRarity, byPick := l.Frequencies.Flattened(m.UsagePower), l.Picks.Flattened(m.PicksPower)
			chances := make([]float32, len(entries))
			for row, entry := range entries {
				byWeight := power(m.listWeight(entry, length)) / total
				chances[row] = float32(m.List*byWeight + m.Usage*byRarity[entry.Rarity] + m.Picks*byPick[entry.Pick])
			}
			return chances
		})
	}
	return p
}

func (m Mixture) listWeight(entry lexicon.Entry, length int) float64 {
	if m.NewWords && entry.ListWeight == 0 && !entry.Is(lexicon.Linked) && length >= shortestNewWord {
		return min(weightPerFrequency*entry.Rarity.Frequency(), everydayWeight)
	}
	return float64(entry.ListWeight)
}

// powers returns a function that raises a weight to a power, and caches recent results. A built-in list has few
// distinct weights, and computing every power anew would double the time to a first hint.
func powers(exponent float64) func(weight float64) float64 {
	var remembered [251]struct{ weight, power float64 }
	return func(weight float64) float64 {
		r := &remembered[math.Float64bits(weight)%uint64(len(remembered))]
		if r.weight != weight {
			r.weight, r.power = weight, math.Pow(weight, exponent)
		}
		return r.power
	}
}
