package ensemble_test

import (
	"context"
	"fmt"
	"log"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

func Example() {
	solver, err := ensemble.New(ensemble.Options{})
	if err != nil {
		log.Fatal(err)
	}
	guess, err := solver.Hint("_pp_e", "xz")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("guess %s: it may be %q\n", guess.Text, guess.Words[0].Text)
	// Output: guess a: it may be "apple"
}

// A bot plays a whole game with its own word list.
func ExampleSolver_Guess() {
	list, err := words.New(game.English(), []string{"heron", "robin", "raven", "stork", "swift"})
	if err != nil {
		log.Fatal(err)
	}
	solver, err := ensemble.New(ensemble.Options{List: list, Strategy: "ngram", Secret: ensemble.SecretListed})
	if err != nil {
		log.Fatal(err)
	}
	g, err := game.New(list.Alphabet(), "Raven", game.DefaultLives)
	if err != nil {
		log.Fatal(err)
	}
	for g.Board().Over() == nil {
		guess, err := solver.Guess(g.Board())
		if err != nil {
			log.Fatal(err)
		}
		if _, err := g.Guess(guess.Letter); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.Board().Pattern(), g.Won())
	// Output: raven true
}

// One solver serves calls with different settings, and each can be cancelled.
func ExampleSolver_GuessContext() {
	solver, err := ensemble.New(ensemble.Options{Strategy: "ngram"})
	if err != nil {
		log.Fatal(err)
	}
	birds, err := words.New(solver.Alphabet(), []string{"heron", "robin", "raven"})
	if err != nil {
		log.Fatal(err)
	}
	// The game showed the first and the last letter, and "robin" was wrong.
	board, err := game.ParseBoardWith(solver.Alphabet(), "r___n", "", game.DefaultLives,
		game.Rules{Given: "rn", WrongWords: []string{"robin"}})
	if err != nil {
		log.Fatal(err)
	}
	guess, err := solver.GuessContext(context.Background(), board, ensemble.Call{Prefer: birds, Words: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(guess.Words[0].Text, board.LivesLeft())
	// Output: raven 5
}
