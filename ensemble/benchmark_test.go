package ensemble

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/simgames"
)

// TestHybridKeepsItsStrength plays a fixed sample of the benchmark's dev words: some of those that are
// short enough to be lost often. Play is deterministic, so the floor can be tight: hybrid wins 506, and 503
// with the speller's weight in the ranker set to zero.
func TestHybridKeepsItsStrength(t *testing.T) {
	if testing.Short() {
		t.Skip("plays for some seconds")
	}
	skipUnlessAMD64(t)
	const (
		games, shortest, longest = 600, 7, 9
		floor                    = 505
	)
	benchmark := lab.Benchmark("../benchmark")
	list, err := benchmark.List(lab.FieldList)
	require.NoError(t, err)
	dev, err := benchmark.Dev()
	require.NoError(t, err)
	secrets := slices.DeleteFunc(dev, func(word string) bool { return len(word) < shortest || len(word) > longest })[games : 2*games]

	solver, err := New(Options{List: list, Secret: SecretUnlisted, Words: 1})
	require.NoError(t, err)
	outcomes, err := simgames.Play(t.Context(), solver, solver.Alphabet(), secrets, simgames.Options{})
	require.NoError(t, err)
	var tally simgames.Tally
	require.NoError(t, tally.Add(outcomes))
	assert.GreaterOrEqual(t, tally.Score(0).Wins, floor)
}
