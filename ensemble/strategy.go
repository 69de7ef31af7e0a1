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
	// rescoredStage names a move that the scorer had a say in.
	rescoredStage string
}

func newNgram(p *parts) (strategy, error) {
	return wordStrategy{p, p.models.Ngram(), "ngram"}, nil
}

func newHybrid(p *parts) (strategy, error) {
	// The shipped networks were made for built-in English, and can wait for a board that needs them. Any others
	// might not fit, which is said at once.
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
		// A reading that may be quite wrong must not raise the chance, until the board bears it out.
		untold, err := s.player.Decide(ctx, board, s.parts.resolve(call, &understood{kind: told.kind}))
		if err != nil {
			return game.Guess{}, err
		}
		chance = max(min(chance, s.parts.models.Situation(untold).Chance()), decision.Belief.TopChance())
	}
	return s.explain(situation, chance, call, told), nil
}
