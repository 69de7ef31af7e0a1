package ensemble

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/ngram"
)

// fallback is the classic ensemble: 2-grams first, and the guesser network when none matches.
type fallback struct {
	bigram        *ngram.Bigram
	guesser       *neural.Guesser
	minConfidence float64
}

func newFallback(p *parts) (strategy, error) {
	guesser, err := p.guesser()
	if err != nil {
		return nil, err
	}
	return letterStrategy{fallback{ngram.NewBigram(p.list), guesser, *p.options.MinConfidence}}, nil
}

func (f fallback) Guess(board game.Board) (game.Guess, error) {
	if guess, ok := f.bigram.Match(board, f.minConfidence); ok {
		return guess, nil
	}
	return f.guesser.Guess(board)
}
