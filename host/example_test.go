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
	list, err := words.Read(strings.NewReader("word,clue\nOtter,It swims\n"), "my list", words.Options{Alphabet: solver.Alphabet()})
	if err != nil {
		log.Fatal(err)
	}
	setter := host.NewSetter(solver)
	secrets, err := setter.Pick(context.Background(), host.Order{List: list, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	g, err := host.NewGame(solver.Alphabet(), secrets[0].Shown(), host.Rules{Reveal: "aeiou"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board().Pattern(), setter.Clue(secrets[0]))
	for _, message := range []string{"hello", "W", "!stats", "!S", "!a", "!guess older", "!reveal", "otter!! 🦦"} {
		var move host.Move
		if message == "!reveal" { // the bot's own command
			move = g.Reveal()
		} else {
			move = g.PlayChat(message, host.DefaultPrefix)
		}
		if move.Outcome != host.Ignored {
			fmt.Printf("%s %s, %d lives left\n", g.Board().Pattern(), move.Message, g.Board().LivesLeft())
		}
		if g.Over() {
			fmt.Printf("It was %s.\n", g.Spelling())
			break
		}
	}
	// Output:
	// o__e_ It swims
	// o__e_ s is a miss, 5 lives left
	// o__e_ a was a free letter at the start, 5 lives left
	// o__e_ "older" is wrong, 4 lives left
	// otte_ t is revealed, 4 lives left
	// otter "otter" is right, 4 lives left
	// It was Otter.
}
