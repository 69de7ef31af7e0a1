package ngram_test

import (
	"fmt"
	"log"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
	"github.com/hangman/hangman/words"
)

func ExampleNewBigram() {
	list, err := words.New(game.English(), []string{"bat", "cat", "cab", "cot"})
	if err != nil {
		log.Fatal(err)
	}
	board, err := game.NewBoard(list.Alphabet(), "c_t", "", game.DefaultLives)
	if err != nil {
		log.Fatal(err)
	}
	guess, err := ngram.NewBigram(list).Guess(board)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%c\n", list.Alphabet().Rune(guess.Letter))
	// Output: a
}
