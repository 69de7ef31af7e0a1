// Command ablate measures what each stage of the player adds, by paired games on the benchmark's dev
// words. `make ablations` runs it. What the networks add is for `hangman eval` to say.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"sync"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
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
		if outcomes[i], err = simgames.Play(context.Background(), &remembering{strategy: r.strategy}, list.Alphabet(), secrets, simgames.Options{}); err != nil {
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

// remembering answers the first boards of a game from memory: games share those, and they are the dearest.
type remembering struct {
	strategy game.Strategy
	guesses  sync.Map // of game.Guess, by pattern and misses
}

func (r *remembering) Guess(board game.Board) (game.Guess, error) {
	const firstMoves = 4
	key := fmt.Sprint(board.Pattern(), board.Wrong())
	if guess, found := r.guesses.Load(key); found {
		return guess.(game.Guess), nil
	}
	guess, err := r.strategy.Guess(board)
	if err == nil && board.Guessed().Len() < firstMoves {
		r.guesses.Store(key, guess)
	}
	return guess, err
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

	rescoring := player.New(stages.Proposer, rescore.ByAnalogy(stages.Rules))
	return []row{
		{"the likeliest letter", lab.Strategy{Player: greedy, Prior: prior}},
		{"search", lab.Strategy{Player: searching, Prior: prior}},
		{"analogy: this is ngram", lab.Strategy{Player: rescoring, Prior: prior}},
	}, nil
}
