// Package lab holds what the commands fit and ablate share: it reads the benchmark's files, and plays games while
// noting the player's decisions. Neither command can go on after an error, so an error here ends the program.
package lab

import (
	"log"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/words"
)

// Check ends the program if there is an error.
func Check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Must is [Check] for a call that also returns a value.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Benchmark is the folder with the benchmark's word lists.
type Benchmark string

// The benchmark's training lists. UsualList is the list that other solvers train on too.
const (
	UsualList    = "words_250000_train.txt.gz"
	ShuffledList = "shuffled_train.txt.gz"
)

// Models reads a training list, and returns what players learn from it.
func (b Benchmark) Models(name string) *player.Models {
	list := Must(words.ReadFile(filepath.Join(string(b), name), words.Options{}))
	return Must(player.NewModels(list, ""))
}

// Dev reads the dev words, on which settings are tuned. They are in random order.
func (b Benchmark) Dev() []string {
	file := Must(os.Open(filepath.Join(string(b), "dev.txt.gz")))
	defer file.Close()
	return Must(words.ReadSecrets(file, file.Name(), words.Options{}))
}
