// Package lab is what the commands that fit and measure the player share: the benchmark's files, and the
// stages built from a list without ensemble around them.
package lab

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/analogy"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/usage"
	"github.com/hangman/hangman/internal/wordmodel"
	"github.com/hangman/hangman/words"
)

// Benchmark is the folder with the benchmark's word lists.
type Benchmark string

// The benchmark's training lists.
const (
	FieldList    = "words_250000_train.txt.gz"
	ShuffledList = "shuffled_train.txt.gz"
)

// List reads a training list.
func (b Benchmark) List(name string) (*words.List, error) {
	return words.ReadFile(filepath.Join(string(b), name), words.Options{})
}

// Dev reads the words that settings are chosen on. They are in random order.
func (b Benchmark) Dev() ([]string, error) {
	file, err := os.Open(filepath.Join(string(b), "dev.txt.gz"))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return words.ReadSecrets(file, file.Name(), words.Options{Alphabet: game.English()})
}

// Stages is the parts of a player for one list.
type Stages struct {
	List     *words.List
	Proposer *propose.Proposer
	Rules    *analogy.Rules
}

// NewStages builds them.
func NewStages(list *words.List) (*Stages, error) {
	layer, err := usage.Open(list)
	if err != nil {
		return nil, err
	}
	return &Stages{list, propose.New(wordmodel.New(list, ""), layer), analogy.New(list, "")}, nil
}

// BySpeller returns the log-linear scorer with the speller that is shipped for the list.
func (s *Stages) BySpeller() (rescore.LogLinear, error) {
	checkpoint, err := checkpoints.Shipped(s.List.Hash())
	if checkpoint == nil {
		return rescore.LogLinear{}, cmp.Or(err, errors.New("no checkpoint is shipped for this list"))
	}
	speller, err := neural.NewSpeller(checkpoint, s.List, "")
	if err != nil {
		return rescore.LogLinear{}, err
	}
	return rescore.BySpeller(s.Rules, speller)
}

// Strategy plays a player under one prior. It explains nothing.
type Strategy struct {
	Player player.Player
	Prior  propose.Prior
	// Observe, if it is set, is told each decision.
	Observe func(player.Decision)
}

// Guess returns the player's move.
func (s Strategy) Guess(board game.Board) (game.Guess, error) {
	decision, err := s.Player.Decide(context.Background(), board, s.Prior)
	if err == nil && s.Observe != nil {
		s.Observe(decision)
	}
	return game.Guess{Letter: decision.Letter}, err
}
