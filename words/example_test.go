package words_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

func ExampleRead() {
	file := strings.NewReader("word,count\nZebra,3\napple,120\ncafé,40\n3rd,9\n")
	list, err := words.Read(file, "mine.csv", words.Options{Warn: func(line string) { fmt.Println(line) }})
	if err != nil {
		log.Fatal(err)
	}
	for i := range list.Len() {
		fmt.Println(list.Alphabet().Spell(list.Word(i)), list.Weight(i))
	}
	// Output:
	// mine.csv: folded 1 of the entries to plain letters; skipped 1 entry with digits or symbols ("3rd")
	// apple 120
	// cafe 40
	// zebra 3
}

func ExampleReadSecrets() {
	file := strings.NewReader("Ice Cream\nR2D2\nice cream\n")
	secrets, err := words.ReadSecrets(file, "test.txt", words.Options{Alphabet: game.English()})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q\n", secrets)
	// Output: ["ice cream" "r2d2"]
}

func ExampleList_Split() {
	list, err := words.Builtin()
	if err != nil {
		log.Fatal(err)
	}
	train, heldOut := list.Split()
	fmt.Printf("%d words, %.0f%% held out\n", train.Len()+heldOut.Len(), 100*float64(heldOut.Len())/float64(list.Len()))
	// Output: 281965 words, 5% held out
}

// A program that is passed on shows the whole text.
func ExampleNotices() {
	title, _, _ := strings.Cut(words.Notices(), "\n")
	fmt.Println(title)
	// Output: The built-in data
}
