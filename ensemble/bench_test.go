package ensemble

import (
	"context"
	"fmt"
	"math/rand/v2"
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

// BenchmarkTold plays the deck's animals on one core, with their category and with other animals as the earlier secrets.
// The category is read once, while the earlier secrets are new in every game. No game remembers another's boards.
func BenchmarkTold(b *testing.B) {
	base, err := New(Options{})
	require.NoError(b, err)
	var secrets []string
	for _, category := range []string{"", "animals"} {
		deck, err := base.Deck(category)
		require.NoError(b, err)
		for _, i := range rand.New(rand.NewPCG(1, 0)).Perm(len(deck)) {
			secrets = append(secrets, deck[i].Secret)
		}
	}
	const games = 100
	run := func(name string, callAfter func(earlier []string) Call) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for i := len(secrets) - games; i < len(secrets); i++ {
					solver, err := base.With("")
					require.NoError(b, err)
					_, err = simgames.Play(b.Context(), withCall{solver, callAfter(secrets[:i])}, solver.Alphabet(), secrets[i:i+1], simgames.Options{Lives: game.DefaultLives, Threads: 1})
					require.NoError(b, err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*games), "ms/game")
		})
	}
	run("nothing", func([]string) Call { return Call{} })
	run("category", func([]string) Call { return Call{Category: "animals"} })
	for _, count := range []int{5, 50, MaxEarlier} {
		run(fmt.Sprint(count, " earlier"), func(earlier []string) Call { return Call{Earlier: earlier[len(earlier)-count:]} })
	}
}
