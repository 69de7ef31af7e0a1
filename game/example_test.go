package game_test

import (
	"fmt"
	"log"

	"github.com/hangman/hangman/game"
)

func ExampleGame() {
	english := game.English()
	g, err := game.New(english, "Yo-yo", game.DefaultLives)
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range "eoy" {
		letter, _ := english.Letter(r)
		if _, err := g.Guess(letter); err != nil {
			log.Fatal(err)
		}
		fmt.Println(g.Board().Pattern(), g.Board().LivesLeft(), g.Won())
	}
	// Output:
	// __-__ 5 false
	// _o-_o 5 false
	// yo-yo 5 true
}

func ExampleGame_GiveEnds() {
	g, err := game.New(game.English(), "banana", game.DefaultLives)
	if err != nil {
		log.Fatal(err)
	}
	g.GiveEnds()
	for _, word := range []string{"bodega", "Banana"} {
		fmt.Println(g.Board().Pattern(), g.Board().LivesLeft())
		if _, err := g.GuessWord(word); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.Won())
	// Output:
	// b____a 6
	// b____a 5
	// true
}

func ExampleParseBoard() {
	board, err := game.ParseBoard(game.English(), "? ? ? / ? R ? ? ?", "X, Z", game.DefaultLives)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Pattern(), len(board.Words()), board.LivesLeft())
	// Output: ___ _r___ 2 4
}

func ExampleAlphabet_Fold() {
	german, err := game.NewAlphabet("abcdefghijklmnopqrstuvwxyzäöüß")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(german.Fold("Großes Café"))
	fmt.Println(game.English().Fold("Großes Café"))
	// Output:
	// großes cafe
	// grosses cafe
}
