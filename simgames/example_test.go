package simgames_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
)

// inOrder is a strategy that plays the first of its letters that is still open.
type inOrder string

func (order inOrder) Guess(board game.Board) (game.Guess, error) {
	for _, r := range order {
		if letter, ok := board.Alphabet().Letter(r); ok && board.Open().Has(letter) {
			return game.Guess{Letter: letter}, nil
		}
	}
	return game.Guess{}, errors.New("no letter is left")
}

func ExampleTally() {
	secrets := strings.Fields("stone rain tease notion cabbage onset ration attention quiz senate")
	play := func(strategy game.Strategy) []simgames.Outcome {
		outcomes, err := simgames.Play(context.Background(), strategy, game.English(), secrets, simgames.Options{})
		if err != nil {
			log.Fatal(err)
		}
		return outcomes
	}

	var tally simgames.Tally
	if err := tally.Add(play(inOrder("etaoinsrhldcumfpgwybvkxjqz")), play(inOrder("abcdefghijklmnopqrstuvwxyz"))); err != nil {
		log.Fatal(err)
	}
	score, pair := tally.Score(0), tally.Pair(0, 1)
	fmt.Printf("common letters first won %.2f of its games, %.2f\n", score.WinRate, score.CI95)
	fmt.Printf("its lead over the alphabet is %.2f, %.2f\n", pair.Difference, pair.CI95)
	// Output:
	// common letters first won 0.80 of its games, [0.49 0.94]
	// its lead over the alphabet is 0.70, [0.15 1.00]
}
