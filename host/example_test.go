package host_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/words"
)

// A whole bot. Give it a random Seed, read your chat in place of the messages here, and leave out the List to
// pick from the built-in deck.
func Example() {
	solver, err := ensemble.New(ensemble.Options{})
	if err != nil {
		log.Fatal(err)
	}
	list, err := words.Read(strings.NewReader("word,clue\notter,It swims\n"), "my list", words.Options{Alphabet: solver.Alphabet()})
	if err != nil {
		log.Fatal(err)
	}
	setter := host.NewSetter(solver)
	secrets, err := setter.Pick(context.Background(), host.Order{List: list, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	g, err := host.NewGame(solver.Alphabet(), secrets[0].Word, host.Rules{Lives: 8})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board().Pattern(), setter.Clue(secrets[0]))
	for _, message := range []string{"T", "good evening all", "s?", "t", "utter", "Otter!"} {
		if move := g.Play(message); move.Outcome != host.Ignored {
			fmt.Printf("%s %s, %d lives left\n", g.Board().Pattern(), move.Message, g.Board().LivesLeft())
		}
		if g.Over() {
			fmt.Printf("It was %s.\n", secrets[0].Shown())
			break
		}
	}
	// Output:
	// _____ It swims
	// _tt__ t is a hit, 8 lives left
	// _tt__ s is a miss, 7 lives left
	// _tt__ t was tried before, 7 lives left
	// _tt__ "utter" is wrong, 6 lives left
	// otter "otter" is right, 6 lives left
	// It was otter.
}
