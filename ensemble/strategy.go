package ensemble

import (
	"context"

	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
)

// strategy is a [game.Strategy] that takes a call's context and options.
type strategy interface {
	guess(context.Context, game.Board, Call) (game.Guess, error)
}

// letterStrategy scores letters and no whole words. It has no use for a call's options, and is too
// quick to be worth cancelling.
type letterStrategy struct{ game.Strategy }

func (s letterStrategy) guess(_ context.Context, board game.Board, _ Call) (game.Guess, error) {
	return s.Guess(board)
}

// wordStrategy scores whole words: it is ngram or hybrid, according to its scorer.
type wordStrategy struct{ player player.Player }

func newNgram(p *parts) (strategy, error) {
	return p.newWordStrategy(rescore.ByAnalogy(p.rules()), "ngram"), nil
}

// newWordStrategy gives the moves that the scorer had a say in the named stage.
func (p *parts) newWordStrategy(scorer rescore.Scorer, stage string) strategy {
	return wordStrategy{player.Player{Model: p.model(), Scorer: scorer, Stage: stage}}
}

// listedChance is the prior chance of a listed word under each kind of secret.
var listedChance = map[Secret]float64{SecretAny: 0.8, SecretTricky: 0.8, SecretListed: 1, SecretUnlisted: 0}

func (s wordStrategy) guess(_ context.Context, board game.Board, call Call) (game.Guess, error) {
	s.player.Listed, s.player.Words = listedChance[call.Secret], call.Words
	return s.player.Guess(board)
}
