// Command ablate measures what each stage of the player adds, by paired games on the benchmark's dev
// words. `make ablations` runs it.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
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
	part     string
	strategy game.Strategy
}

func ablate(benchmark lab.Benchmark, games int) error {
	list, err := benchmark.List(lab.FieldList)
	if err != nil {
		return err
	}
	secrets, err := benchmark.Dev()
	if err != nil {
		return err
	}
	rows, err := newRows(list)
	if err != nil {
		return err
	}
	secrets = secrets[:min(games, len(secrets))]
	outcomes := make([][]simgames.Outcome, len(rows))
	for i, r := range rows {
		if outcomes[i], err = simgames.Play(context.Background(), r.strategy, list.Alphabet(), secrets, simgames.Options{}); err != nil {
			return err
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

func newRows(list *words.List) ([]row, error) {
	stages, err := lab.NewStages(list)
	if err != nil {
		return nil, err
	}
	searching := player.New(stages.Proposer, nil)
	greedy := searching
	greedy.Budget = 0
	prior := propose.Prior{Kind: propose.Unlisted}

	ngram, err := ensemble.New(ensemble.Options{List: list, Strategy: "ngram", Secret: ensemble.SecretUnlisted, Words: 1})
	if err != nil {
		return nil, err
	}
	hybrid, err := ngram.With("hybrid")
	return []row{
		{"the likeliest letter", lab.Strategy{Player: greedy, Prior: prior}},
		{"search", lab.Strategy{Player: searching, Prior: prior}},
		{"analogy (ngram)", ngram},
		{"the networks (hybrid)", hybrid},
	}, err
}
