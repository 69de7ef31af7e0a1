// Package lab is what the commands that fit and measure the player share: the benchmark's files, and
// games in which the player's decisions are noted.
package lab

import (
	"os"
	"path/filepath"

	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/words"
)

// Benchmark is the folder with the benchmark's word lists.
type Benchmark string

// The benchmark's training lists.
const (
	FieldList    = "words_250000_train.txt.gz"
	ShuffledList = "shuffled_train.txt.gz"
)

// Models reads a training list, and returns what players learn from it.
func (b Benchmark) Models(name string) (*player.Models, error) {
	list, err := words.ReadFile(filepath.Join(string(b), name), words.Options{})
	if err != nil {
		return nil, err
	}
	return player.NewModels(list, "")
}

// Dev reads the words that settings are chosen on. They are in random order.
func (b Benchmark) Dev() ([]string, error) {
	file, err := os.Open(filepath.Join(string(b), "dev.txt.gz"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return words.ReadSecrets(file, file.Name(), words.Options{})
}
