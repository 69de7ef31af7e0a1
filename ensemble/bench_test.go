package ensemble

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// BenchmarkGames plays held-out words of the built-in list on one core, each run with a fresh memory of boards.
func BenchmarkGames(b *testing.B) {
	const games = 1000
	base, err := New(Options{HoldOut: true, Secret: SecretUnlisted})
	require.NoError(b, err)
	secrets := heldOutSecrets(b, games)
	for _, name := range []string{"lstm", "ngram", "hybrid"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solver, err := base.With(name)
				require.NoError(b, err)
				_, err = simgames.Play(context.Background(), solver, solver.Alphabet(), secrets, simgames.Options{Lives: game.DefaultLives, Threads: 1})
				require.NoError(b, err)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*games), "ms/game")
		})
	}
}

// BenchmarkFirstHint times all that a process does for one hint. No known word fits the hard board.
func BenchmarkFirstHint(b *testing.B) {
	for name, c := range map[string]struct{ pattern, cache, category, clue string }{
		"usual":       {pattern: "_a___e"},
		"phrase":      {pattern: "___ _r___ __ ___e_"},
		"category":    {pattern: "_a___e", category: "birds"},
		"clue":        {pattern: "_a___e", clue: "A black and white bird that steals shiny things"},
		"hard":        {pattern: "_o_ble_ur_"},
		"hard cached": {pattern: "_o_ble_ur_", cache: b.TempDir()},
	} {
		b.Run(name, func(b *testing.B) {
			hint := func() {
				solver, err := New(Options{CacheDir: c.cache, Category: c.category, Clue: c.clue})
				require.NoError(b, err)
				_, err = solver.Hint(c.pattern, "st")
				require.NoError(b, err)
			}
			hint()
			for b.Loop() {
				hint()
			}
		})
	}
}
