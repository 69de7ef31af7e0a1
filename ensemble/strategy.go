package ensemble

import (
	"context"

	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/game"
)

// strategy is a [game.Strategy] that takes a call's context and options.
type strategy interface {
	guess(context.Context, game.Board, Call, *understood) (game.Guess, error)
}

// letterStrategy scores letters and no whole words. It has no use for a call's options, and is too
// quick to be worth cancelling.
type letterStrategy struct{ game.Strategy }

func (s letterStrategy) guess(_ context.Context, board game.Board, _ Call, _ *understood) (game.Guess, error) {
	return s.Guess(board)
}

// wordStrategy scores whole words: it is ngram or hybrid, according to its scorer.
type wordStrategy struct {
	parts  *parts
	player player.Player
	// rescoredStage is the Stage of a guess whose candidates were rescored.
	rescoredStage string
}

func newNgram(p *parts) (strategy, error) {
	return wordStrategy{p, p.models.Ngram(), "ngram"}, nil
}

func newHybrid(p *parts) (strategy, error) {
	// The shipped networks suit built-in English, so they are loaded only when a board needs them. Any other pair of
	// networks and list might not fit, so it is loaded now, to report the error at once.
	if p.list.Language() != english || p.options.bringsNetworks() {
		if _, err := p.scorer(); err != nil {
			return nil, err
		}
	}
	return wordStrategy{p, p.models.Hybrid(p.scorer), "lstm"}, nil
}

func (s wordStrategy) guess(ctx context.Context, board game.Board, call Call, told *understood) (game.Guess, error) {
	decision, err := s.player.Decide(ctx, board, s.parts.resolve(call, told))
	if err != nil {
		return game.Guess{}, err
	}
	situation := s.parts.models.Situation(decision)
	chance := situation.Chance()
	if _, settled := situation.Settled(); told.isDoubtful() && !settled {
		// The category may have been misread, so it must not raise the chance of winning until the board confirms it.
		untold, err := s.player.Decide(ctx, board, s.parts.resolve(call, &understood{kind: told.kind}))
		if err != nil {
			return game.Guess{}, err
		}
		chance = max(min(chance, s.parts.models.Situation(untold).Chance()), decision.Belief.TopChance())
	}
	return s.explain(situation, chance, call, told), nil
}
