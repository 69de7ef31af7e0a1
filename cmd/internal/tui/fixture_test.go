package tui

import (
	"errors"

	"github.com/hangman/hangman/game"
)

// inOrder guesses a, b, c and so on. If it has a word, it offers it with chances.
type inOrder struct{ word string }

func (s inOrder) Guess(board game.Board) (game.Guess, error) {
	if err := board.Over(); err != nil {
		return game.Guess{}, err
	}
	scores := make([]float64, board.Alphabet().Len())
	for i := range scores {
		scores[i] = 0.5
	}
	guess := game.Guess{Stage: "test", Letters: game.Rank(scores, board.Open())}
	guess.Letter = guess.Letters[0].Letter
	if s.word != "" {
		guess.Chances, guess.WinChance, guess.Words = true, 0.75, []game.Candidate{{Text: s.word, Chance: 0.25}}
	}
	return guess, nil
}

var errBroken = errors.New("the solver broke")

type broken struct{}

func (broken) Guess(game.Board) (game.Guess, error) { return game.Guess{}, errBroken }

func testOptions(lives int) Options {
	return Options{Strategy: inOrder{"zzz"}, Alphabet: game.English(), Lives: lives}
}
