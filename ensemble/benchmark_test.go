package ensemble

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// natsPerSecret returns a solver's mean surprise at secrets of which all but three letters are shown. Unlike
// a count of wins it moves with every chance, so a few hundred boards tell players apart.
func natsPerSecret(t *testing.T, solver *Solver, secrets []string) (nats float64) {
	const hidden, unseen = 3, 1e-3 // a secret that is not among the likeliest counts as that unlikely
	for _, secret := range secrets {
		letters := slices.Compact(slices.Sorted(strings.SplitSeq(secret, "")))
		pattern := secret
		for _, letter := range letters[max(0, len(letters)-hidden):] {
			pattern = strings.ReplaceAll(pattern, letter, "_")
		}
		board, err := game.NewBoard(solver.Alphabet(), pattern, "", 1) // on the last life it thinks hardest
		require.NoError(t, err)
		guess, err := solver.GuessContext(t.Context(), board, Call{Words: MaxWords})
		require.NoError(t, err)
		chance := unseen
		for _, c := range guess.Words {
			if c.Text == secret {
				chance = max(chance, c.Chance)
			}
		}
		nats -= math.Log(chance) / float64(len(secrets))
	}
	return nats
}

// assertNetworksHelp checks that hybrid is less surprised by secrets than ngram, and returns hybrid's surprise.
func assertNetworksHelp(t *testing.T, options Options, secrets []string) float64 {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	options.Secret, options.ShowOffensive = SecretUnlisted, true
	hybrid, err := New(options)
	require.NoError(t, err)
	ngram, err := hybrid.With("ngram")
	require.NoError(t, err)
	with, without := natsPerSecret(t, hybrid, secrets), natsPerSecret(t, ngram, secrets)
	t.Logf("nats: hybrid %.3f, ngram %.3f", with, without)
	assert.Less(t, with, without-0.07, "the networks save from 0.15 to 0.2 nats")
	return with
}

func TestHybridKeepsItsStrength(t *testing.T) {
	list, err := words.ReadFile("../benchmark/"+lab.UsualList, words.Options{})
	require.NoError(t, err)
	dev := lab.Benchmark("../benchmark").Dev()
	assert.Less(t, assertNetworksHelp(t, Options{List: list}, dev[:1500]), 2.75, "it is about 2.5")
}

func TestTheShippedNetworksHaveLearned(t *testing.T) {
	assertNetworksHelp(t, Options{HoldOut: true}, heldOutSecrets(t, 1500))
}
