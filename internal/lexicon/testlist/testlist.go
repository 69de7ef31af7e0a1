// Package testlist makes word lists for tests.
package testlist

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Random returns a list made of n random words, the same on every call. Each letter depends on the previous letter, so
// a model has something to learn from context.
func Random(t testing.TB, letters string, n int) *words.List {
	alphabet, err := game.NewAlphabet(letters)
	require.NoError(t, err)
	rng, entries := rand.New(rand.NewPCG(1, 2)), make([]string, n)
	for i := range entries {
		word, at := make([]game.Letter, 1+rng.IntN(11)), rng.IntN(alphabet.Len())
		for j := range word {
			word[j], at = game.Letter(at), (at+int(rng.ExpFloat64()*float64(alphabet.Len())/4))%alphabet.Len()
		}
		entries[i] = alphabet.Spell(word)
	}
	list, err := words.New(alphabet, entries)
	require.NoError(t, err)
	return list
}
