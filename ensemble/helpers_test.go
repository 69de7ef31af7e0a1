package ensemble

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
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

// builtinWithout returns the built-in checkpoint, less the tensors whose names start with a prefix.
func builtinWithout(t *testing.T, prefix string) *checkpoints.Checkpoint {
	c, err := checkpoints.Builtin()
	require.NoError(t, err)
	c.Weights = slices.DeleteFunc(c.Weights, func(w checkpoints.Tensor) bool { return strings.HasPrefix(w.Name, prefix) })
	return c
}

// skipUnlessAMD64 skips a test that depends on every move of some games.
func skipUnlessAMD64(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors fuse multiplications and additions, and so round differently")
	}
}
