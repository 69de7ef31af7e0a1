// Package player takes a board through the stages: propose, rescore, search. It spends on each only what
// the board needs.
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

// When to think harder. Each of these was set by hand, and trades games won for time.
const (
	// A small first sample, the pilot, settles the move if its best letter hits with a chance of sureHit, or
	// if the game looks won with a chance of sureWin.
	sureHit = 0.99
	sureWin = 0.98
	// A letter that hits with a chance of likelyHit is searched, but a larger sample would seldom find a better one.
	likelyHit = 0.95
	// safeLead is a lead of the best letter's chance over the next one's so wide that rescoring would not
	// change the move. Such a belief is not rescored.
	safeLead = 0.7
)

// Player scores whole words that fit the board. It is the ngram strategy or, with a scorer that has
// networks, hybrid. It is safe for concurrent use.
type Player struct {
	Proposer *propose.Proposer
	// Scorer loads what rescores made-up words, for a board that needs it. If it is nil, that stage is left out.
	Scorer func() (rescore.Scorer, error)
	// Budget bounds the search for a move. If it is 0, that stage is left out.
	Budget search.Work
	// Effort multiplies the size of the samples that follow the pilot one.
	Effort float64
	// Comfort is the chance of winning from which the pilot sample will do for the search.
	Comfort float64
	// Outlook tells the games that are as good as won.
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
}

// Decide starts from a pilot sample of candidates. Only if that leaves the move in doubt, in a game that
// could be lost, does it take a larger one, rescore it and search. A listed secret is searched even in a
// game that seems won.
func (p Player) Decide(ctx context.Context, board game.Board, known *prior.Prior) (Decision, error) {
	b, err := p.Proposer.Propose(board, known, pilotSize)
	if err != nil {
		return Decision{}, err
	}
	d := Decision{Move: search.Move{Letter: b.Letters[0].Letter}, Belief: b}
	mayMiss := b.Letters[0].Score < sureHit
	outlook := p.Outlook.Chance(b)
	inDoubt := mayMiss && outlook < sureWin
	if b.Letters[0].Score < likelyHit && outlook < p.Comfort {
		if d, err = p.refine(ctx, b, sampleSize(b, outlook, p.Effort)); err != nil {
			return Decision{}, err
		}
	}
	if p.Budget > 0 && (inDoubt || b.Exact || mayMiss && b.SurelyListed()) {
		d.Move, err = search.Choose(ctx, d.Belief, breadth(d.Belief), p.Budget)
	}
	return d, err
}

// refine takes a larger sample if the pilot one was too small, and rescores it. The move is the likeliest letter.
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
	}
	d.Letter = d.Belief.Letters[0].Letter
	return d, ctx.Err()
}

// breadth searches deepest where the candidates are the real ones, at their real chances. A whole language's prior
// is only a guess at what people pick, however well its known words fit.
func breadth(b *propose.Belief) search.Breadth {
	switch {
	case !b.SurelyListed():
		return search.AmongMadeUp
	case b.Prior.Language.HasUsage() && b.Prior.Kind != prior.Listed:
		return search.AmongKnown
	}
	return search.AmongListed
}
