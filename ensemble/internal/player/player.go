// Package player takes a board through the stages: propose, rescore, search. It spends only as much time on each stage
// as the board needs.
package player

import (
	"context"

	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/ensemble/internal/search"
	"github.com/hangman/hangman/game"
)

// These thresholds say when a board gets more work. Each was set by hand, and trades games won for time.
const (
	// A small first sample, the pilot, settles the move if its best letter hits with a chance of sureHit, or
	// if the game looks won with a chance of sureWin.
	sureHit = 0.99
	sureWin = 0.98
	// If the best letter hits with a chance of likelyHit, the player still searches, but takes no larger sample, which
	// would seldom find a better letter.
	likelyHit = 0.95
	// If the best letter's chance exceeds the next letter's by safeLead, rescoring would not change the move, and is
	// skipped.
	safeLead = 0.7
)

// Player scores whole words that fit the board. It is the ngram strategy or, with a scorer that has
// networks, hybrid. It is safe for concurrent use.
type Player struct {
	Proposer *propose.Proposer
	// Scorer loads the scorer of made-up words, when a board needs it. If it is nil, nothing is rescored.
	Scorer func() (rescore.Scorer, error)
	// HasNetworks says that the scorer uses networks.
	HasNetworks bool
	// Budget bounds the search for a move. If it is 0, the player does not search.
	Budget search.Work
	// Effort multiplies the size of the samples that follow the pilot sample.
	Effort float64
	// RefineBelow is the outlook's chance of winning below which the player takes a larger sample and rescores it.
	RefineBelow float64
	// Outlook gives a quick estimate of the chance of winning, to spot games that are as good as won.
	Outlook odds.Outlook
}

// Loaded returns a [Player.Scorer] that has nothing left to load.
func Loaded(scorer rescore.Scorer) func() (rescore.Scorer, error) {
	return func() (rescore.Scorer, error) { return scorer, nil }
}

// Decision is a move, and how it was reached.
type Decision struct {
	search.Move
	Belief   *propose.Belief
	Rescored bool
	// ByNetworks says that it was the networks that rescored the belief.
	ByNetworks bool
}

// Decide picks the move for a board. It starts from a small pilot sample of candidates. It takes a larger sample,
// rescores it and searches only if the pilot leaves the move in doubt and the game could be lost. If the secret is
// surely listed, it searches even in a game that seems won.
func (p Player) Decide(ctx context.Context, board game.Board, known *prior.Prior) (Decision, error) {
	b, err := p.Proposer.Propose(board, known, pilotSize)
	if err != nil {
		return Decision{}, err
	}
	d := Decision{Move: search.Move{Letter: b.Letters[0].Letter}, Belief: b}
	mayMiss := b.Letters[0].Score < sureHit
	outlook := p.Outlook.Chance(b)
	inDoubt := mayMiss && outlook < sureWin
	if b.Letters[0].Score < likelyHit && outlook < p.RefineBelow {
		if d, err = p.refine(ctx, b, sampleSize(b, outlook, p.Effort)); err != nil {
			return Decision{}, err
		}
	}
	if p.Budget > 0 && (inDoubt || b.Exact || mayMiss && b.SurelyListed()) {
		d.Move, err = search.Choose(ctx, d.Belief, breadth(d.Belief), p.Budget)
	}
	return d, err
}

// refine takes a larger sample if the pilot was too small, and rescores it. The move is the likeliest letter.
func (p Player) refine(ctx context.Context, pilot *propose.Belief, size int) (d Decision, err error) {
	d.Belief = pilot
	if size > pilotSize && ctx.Err() == nil {
		if d.Belief, err = p.Proposer.Enlarge(pilot, size); err != nil {
			return d, err
		}
	}
	if p.Scorer != nil && !d.Belief.Sketched && d.Belief.Lead() < safeLead && ctx.Err() == nil {
		scorer, err := p.Scorer()
		if err != nil {
			return d, err
		}
		if d.Rescored, err = rescore.Belief(d.Belief, scorer); err != nil {
			return d, err
		}
		d.ByNetworks = d.Rescored && p.HasNetworks
	}
	d.Letter = d.Belief.Letters[0].Letter
	return d, ctx.Err()
}

// breadth says how widely to search: widest where the candidates are the real secrets, at their real chances. A
// built-in language's prior is only a guess at what people pick, however well its known words fit.
func breadth(b *propose.Belief) search.Breadth {
	switch {
	case !b.SurelyListed():
		return search.AmongMadeUp
	case b.Prior.Language.HasUsage() && b.Prior.Kind != prior.Listed:
		return search.AmongKnown
	}
	return search.AmongListed
}
