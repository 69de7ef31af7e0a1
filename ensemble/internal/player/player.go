// Package player takes a board through the stages: propose, rescore, search.
package player

import (
	"slices"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/ensemble/internal/search"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordmodel"
)

// How many words to make up. Time grows in proportion, and strength ever more slowly.
const (
	pilotSize = 96
	fullSize  = 400
	// openingSize serves boards with at most openingMoves guesses. Games share those, so a solver
	// has nearly always met them before.
	openingSize  = 1500
	openingMoves = 2
)

// When to think harder. Each of these trades games won for time.
const (
	// The pilot sample settles the move if the best letter's chance reaches sureHit, or the outlook sureWin.
	sureHit = 0.99
	sureWin = 0.98
	// A large sample helps only if the best letter leads the next by less than closeLead, and the
	// entropy is above smallEntropy nats: below that, the pilot sample has seen every word that matters.
	closeLead    = 0.15
	smallEntropy = 3
	// safeLead is more than rescoring overturns.
	safeLead = 0.7
)

// Player scores whole words that fit the board. It is the ngram strategy or, with a scorer that has
// networks, hybrid.
type Player struct {
	Model  *wordmodel.Model
	Scorer rescore.Scorer
	// Stage names a move that the scorer had a say in.
	Stage string
	// Listed is the prior chance of a listed word.
	Listed float64
	// Words is how many of the likeliest secrets a guess lists.
	Words int
}

// Guess starts from a small sample of candidates. Only if that leaves the move in doubt, in a game
// that could be lost, does it take a larger one, rescore it and search. A listed secret is searched
// even in a game that seems won.
func (p *Player) Guess(board game.Board) (game.Guess, error) {
	b := propose.New(p.Model, board, p.Listed, pilotSize)
	guess := game.Guess{Letter: b.Letters[0].Letter, Stage: "ngram", Chances: true}
	switch {
	case b.Letters[0].Score >= sureHit:
	case winChance(b) < sureWin:
		if b.Lead() < closeLead && b.Entropy > smallEntropy {
			b = propose.New(p.Model, board, p.Listed, sampleSize(board))
		}
		if b.Lead() < safeLead {
			if changed, err := rescore.Belief(b, p.Scorer); err != nil {
				return game.Guess{}, err
			} else if changed {
				guess.Stage = p.Stage
			}
		}
		guess.Letter = search.Choose(b)
	case b.SurelyListed(): // the outlook was not fitted on these
		guess.Letter = search.Choose(b)
	}
	guess.Letters, guess.Words, guess.WinChance, guess.Note = b.Letters, b.Likeliest(p.Words), winChance(b), p.note(b)
	return guess, nil
}

func winChance(b *propose.Belief) float64 {
	return outlook(b.Board.LivesLeft(), b.Entropy, float64(b.Blanks()))
}

func sampleSize(board game.Board) int {
	if board.Guessed().Len() <= openingMoves {
		return openingSize
	}
	return fullSize
}

// note says so if the board rules out the kind of secret that was promised.
func (p *Player) note(b *propose.Belief) string {
	for _, candidates := range b.Words {
		switch someUnlisted := slices.ContainsFunc(candidates, func(c wordmodel.Candidate) bool { return !c.Listed }); {
		case p.Listed == 1 && someUnlisted:
			return "no listed word fits, so the model made words up"
		case p.Listed == 0 && !someUnlisted && len(b.Words) == 1:
			return "only listed words fit, so they are counted after all"
		}
	}
	return ""
}
