package ensemble_test

import (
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
