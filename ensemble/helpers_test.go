package ensemble

import (
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/counts"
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

// untrained returns options with networks of random weights, in the list's alphabet. They do not come from package
// lstm, since a program that imports this package would then download Gorgonia for these tests.
func untrained(t *testing.T, list *words.List) Options {
	alphabet, rng := list.Alphabet(), rand.New(rand.NewPCG(1, 0))
	c := &checkpoints.Checkpoint{Alphabet: alphabet, ListHash: list.Hash()}
	for _, net := range []*neural.Network{
		neural.WireGuesser(alphabet, neural.Shape{Hidden: neural.DefaultHidden, Depth: neural.DefaultDepth}).Net,
		neural.WireSpeller(alphabet)[counts.Forward].Network,
		neural.WireSpeller(alphabet)[counts.Backward].Network,
		neural.WireRanker(),
	} {
		net.Randomise(rng)
		c.Weights = append(c.Weights, net.Tensors()...)
	}
	path := filepath.Join(t.TempDir(), "net.safetensors")
	require.NoError(t, c.Save(path))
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
