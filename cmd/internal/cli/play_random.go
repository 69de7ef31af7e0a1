package cli

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/words"
)

// minRandomLetters keeps [randomWord] from the abbreviations that make up most shorter entries.
const minRandomLetters = 4

var errNoSecret = errors.New("the list has no word that could be the secret")

// randomWord draws any word of a list, in proportion to its weight, for the solver to guess. It is a short
// one only if all are, and never offensive or excluded.
func randomWord(list *words.List, seed uint64, excluded []string) (string, error) {
	spell := func(i int) string { return list.Alphabet().Spell(list.Word(i)) }
	allowed := func(i int) bool { return !list.Offensive(spell(i)) && !slices.Contains(excluded, spell(i)) }

	random := rand.New(rand.NewPCG(seed, 0))
	chosen, total := random.IntN(list.Len()), 0.0
	for i := range list.Len() {
		if len(list.Word(i)) < minRandomLetters {
			continue
		}
		// Reservoir sampling: each word takes the place with its share of the weight so far.
		total += list.Weight(i)
		if random.Float64()*total < list.Weight(i) && allowed(i) {
			chosen = i
		}
	}
	for offset := range list.Len() {
		if i := (chosen + offset) % list.Len(); allowed(i) {
			return spell(i), nil
		}
	}
	return "", errNoSecret
}
