package ngram_test

import (
	"fmt"
	"log"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
	"github.com/hangman/hangman/words"
)

func ExampleModel_Candidates() {
	list, err := words.New(game.English(), []string{"bat", "cat", "cot", "walked"})
	if err != nil {
		log.Fatal(err)
	}
	board, err := game.NewBoard(list.Alphabet(), "__t", "", game.DefaultLives)
	if err != nil {
		log.Fatal(err)
	}
	query := ngram.Query{Pattern: board.Words()[0], Guessed: board.Guessed(), Listed: 1}
	candidates := ngram.NewModel(list, "").Candidates(query).Thin(100)
	best := game.Rank(candidates.LetterChances(), board.Open())[0]
	fmt.Printf("%d words, %.2f nats; %c has %.2f\n", len(candidates), candidates.Entropy(), list.Alphabet().Rune(best.Letter), best.Score)
	// Output: 3 words, 1.10 nats; a has 0.67
}
