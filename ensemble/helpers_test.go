package ensemble

import (
	"context"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/lstm"
	"github.com/hangman/hangman/words"
)

var builtin = sync.OnceValues(words.Builtin)

// everyNth returns some of the built-in words.
func everyNth(t testing.TB, first, n int) []string {
	all, err := builtin()
	require.NoError(t, err)
	var entries []string
	for i := first; i < all.Len(); i += n {
		entries = append(entries, all.Alphabet().Spell(all.Word(i)))
	}
	return entries
}

func newList(t testing.TB, letters string, entries ...string) *words.List {
	alphabet, err := game.NewAlphabet(letters)
	require.NoError(t, err)
	list, err := words.New(alphabet, entries)
	require.NoError(t, err)
	return list
}

const aToZ = "abcdefghijklmnopqrstuvwxyz"

// trained returns options with networks that have had one step of training on the list.
func trained(t *testing.T, list *words.List) Options {
	path := filepath.Join(t.TempDir(), "net.safetensors")
	trainer, err := lstm.NewTrainer(lstm.TrainOptions{List: list, Out: path, Steps: 1, WeightsOnly: true})
	require.NoError(t, err)
	require.NoError(t, trainer.Run(context.Background(), nil))
	return Options{List: list, Checkpoint: path}
}

// heldOutSecrets returns n built-in words that the shipped networks never saw.
func heldOutSecrets(t testing.TB, n int) []string {
	all, err := builtin()
	require.NoError(t, err)
	_, heldOut := all.Split()
	secrets := make([]string, n)
	for i := range secrets {
		secrets[i] = heldOut.Alphabet().Spell(heldOut.Word(i * heldOut.Len() / n))
	}
	return secrets
}
