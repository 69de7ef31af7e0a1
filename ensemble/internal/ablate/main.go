// Command ablate measures what each stage of the player adds, by paired games on the benchmark's dev
// words. `make ablations` runs it. What the networks add is for `hangman eval` to say.
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/simgames"
)

func main() {
	benchmark := flag.String("benchmark", "benchmark", "the folder with the benchmark's word lists")
	games := flag.Int("games", 20_000, "the number of dev words to play")
	flag.Parse()
	if err := ablate(lab.Benchmark(*benchmark), *games); err != nil {
		log.Fatal(err)
	}
}

// row is a player with one more part than the row before.
type row struct {
	part   string
	player player.Player
}

func ablate(benchmark lab.Benchmark, games int) error {
	models, err := benchmark.Models(lab.FieldList)
	if err != nil {
		return err
	}
	secrets, err := benchmark.Dev()
	if err != nil {
		return err
	}
	rows := newRows(models)
	secrets = secrets[:min(games, len(secrets))]
	outcomes := make([][]simgames.Outcome, len(rows))
	for i, r := range rows {
		observer := lab.Observer[struct{}]{Player: r.player, Kind: propose.Unlisted, Alphabet: models.List.Alphabet()}
		games, err := observer.PlayAll(secrets, lab.UsualLives)
		if err != nil {
			return err
		}
		for g, played := range games {
			outcomes[i] = append(outcomes[i], simgames.Outcome{Secret: secrets[g], Won: played.Won})
		}
	}
	var tally simgames.Tally
	if err := tally.Add(outcomes...); err != nil {
		return err
	}
	fmt.Printf("%d dev words, unlisted\n", len(secrets))
	for i, r := range rows {
		fmt.Printf("%-28s %.2f%%", r.part, 100*tally.Score(i).WinRate)
		if i > 0 {
			gain := tally.Pair(i, i-1)
			fmt.Printf("  %+.2f (%.2f to %.2f)", 100*gain.Difference, 100*gain.CI95[0], 100*gain.CI95[1])
		}
		fmt.Println()
	}
	return nil
}

func newRows(models *player.Models) []row {
	rescoring := models.Ngram()
	searching := rescoring
	searching.Scorer = nil
	greedy := searching
	greedy.Budget = 0
	return []row{
		{"the likeliest letter", greedy},
		{"search", searching},
		{"analogy: this is ngram", rescoring},
	}
}
