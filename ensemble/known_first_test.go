package ensemble

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/simgames"
)

// The cache shows which large tables a solver has built.
func TestLargeTablesWaitForABoardThatNoKnownWordExplains(t *testing.T) {
	cache := t.TempDir()
	tables := func() []os.DirEntry {
		files, err := os.ReadDir(cache)
		require.NoError(t, err)
		return files
	}
	solver, err := New(Options{CacheDir: cache})
	require.NoError(t, err)
	secrets := []string{"jazz", "fox", "lighthouse", "refrigerator", "a penny for your thoughts"}
	_, err = simgames.Play(t.Context(), solver, solver.Alphabet(), secrets, simgames.Options{})
	require.NoError(t, err)
	before, err := solver.Hint("_a_a__e", "iot")
	require.NoError(t, err)
	assert.Empty(t, tables())

	hard, err := solver.Hint("_lorpin_", "aest")
	require.NoError(t, err)
	assert.Equal(t, "g", hard.Text)
	models := len(tables())
	assert.Positive(t, models)

	// The networks' tables wait longer still, for a hard board whose move is in doubt.
	doubtful, err := solver.Hint("_o_ble_ur_", "")
	require.NoError(t, err)
	assert.Equal(t, "lstm", doubtful.Stage)
	assert.Greater(t, len(tables()), models)

	sibling, err := solver.With("") // it has the tables, and remembers no guess
	require.NoError(t, err)
	after, err := sibling.Hint("_a_a__e", "iot")
	require.NoError(t, err)
	assert.Equal(t, before, after)
}
