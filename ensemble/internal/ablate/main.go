// Command ablate measures what each stage of the player adds, by paired games on the benchmark's dev
// words. `make ablations` runs it. To measure what the networks add, use `hangman eval`.
package main

import (
	"flag"
	"fmt"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

func main() {
	benchmark := flag.String("benchmark", "benchmark", "the folder with the benchmark's word lists")
	games := flag.Int("games", 20_000, "the number of dev words to play")
	flag.Parse()
	models, secrets := lab.Benchmark(*benchmark).Models(lab.UsualList), lab.Benchmark(*benchmark).Dev()
	secrets = secrets[:min(*games, len(secrets))]

	// Each player has one more part than the one before.
	parts := []string{"the likeliest letter", "search", "analogy: this is ngram"}
	rescoring := models.Ngram()
	searching := rescoring
	searching.Scorer = nil
	greedy := searching
	greedy.Budget = 0

	outcomes := make([][]simgames.Outcome, len(parts))
	for i, p := range []player.Player{greedy, searching, rescoring} {
		outcomes[i], _ = lab.Play(p, models.Priors.Resolve(prior.Unlisted), secrets, game.DefaultLives, lab.NoNote)
	}
	var tally simgames.Tally
	lab.Check(tally.Add(outcomes...))
	fmt.Printf("%d dev words, unlisted\n", len(secrets))
	for i, part := range parts {
		fmt.Printf("%-28s %.2f%%", part, 100*tally.Score(i).WinRate)
		if i > 0 {
			gain := tally.Pair(i, i-1)
			fmt.Printf("  %+.2f (%.2f to %.2f)", 100*gain.Difference, 100*gain.CI95[0], 100*gain.CI95[1])
		}
		fmt.Println()
	}
}
