package ngram

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// Fallback is the classic ensemble: 2-grams first, and another strategy when none is convincing.
type Fallback struct {
	bigram        *Bigram
	minConfidence float64
	other         game.Strategy
}

// NewFallback returns a strategy that plays as [Bigram] if a 2-gram makes up at least minConfidence of the 2-grams that
// could stand in its place, and otherwise asks the other strategy.
func NewFallback(list *words.List, minConfidence float64, other game.Strategy) *Fallback {
	return &Fallback{NewBigram(list), minConfidence, other}
}

// Guess implements [game.Strategy].
func (f *Fallback) Guess(board game.Board) (game.Guess, error) {
	if guess, ok := f.bigram.match(board, f.minConfidence); ok {
		return guess, nil
	}
	return f.other.Guess(board)
}
