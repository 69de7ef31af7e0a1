package ensemble

import (
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/ngram"
)

// How many words to make up. Time grows in proportion, and strength ever more slowly.
const (
	glanceSize = 96
	fullSize   = 400
	// openingSize serves boards with at most openingMoves guesses. Games share those, so a solver
	// has nearly always met them before.
	openingSize  = 1500
	openingMoves = 2
)

// When to think harder. Each of these trades games won for time.
const (
	// A glance settles the move if the best letter's chance reaches sureHit, or the outlook sureWin.
	sureHit = 0.99
	sureWin = 0.98
	// A large sample helps only if the best letter leads the next by less than closeLead, and the
	// entropy is above smallEntropy nats: below that, a glance has seen every word that matters.
	closeLead    = 0.15
	smallEntropy = 3
	// safeLead is more than a revision overturns.
	safeLead = 0.7
)

// wordPlayer scores whole words that fit the board. It is the ngram strategy or, if its reviser has
// the speller, hybrid.
type wordPlayer struct {
	model   *ngram.Model
	secret  Secret
	words   int
	reviser reviser
}

func newWordPlayer(p *parts) *wordPlayer {
	return &wordPlayer{model: p.model(), secret: p.options.Secret, words: p.options.Words, reviser: reviser{model: p.model(), trust: ngramTrust}}
}

// Guess glances at a small sample of candidates. Only if that leaves the move in doubt, in a game
// that could be lost, does it take a larger one, revise it and look ahead. A listed secret gets
// look-ahead even in a game that seems won.
func (p *wordPlayer) Guess(board game.Board) (game.Guess, error) {
	b := p.believe(board, glanceSize)
	guess := game.Guess{Letter: b.letters[0].Letter, Stage: "ngram", Chances: true}
	switch {
	case b.letters[0].Score >= sureHit:
	case b.outlook() < sureWin:
		if b.lead() < closeLead && b.entropy > smallEntropy {
			b = p.believe(board, sampleSize(board))
		}
		if changed, err := p.revise(b); err != nil {
			return game.Guess{}, err
		} else if changed && p.reviser.speller != nil {
			guess.Stage = "lstm"
		}
		guess.Letter = lookAhead(b)
	case b.surelyListed(): // the outlook was not fitted on these
		guess.Letter = lookAhead(b)
	}
	guess.Letters, guess.Words, guess.WinChance, guess.Note = b.letters, b.likeliest(p.words), b.outlook(), p.note(b)
	return guess, nil
}

func sampleSize(board game.Board) int {
	if board.Guessed().Len() <= openingMoves {
		return openingSize
	}
	return fullSize
}

// revise reweighs each word of a belief, and reports whether any changed.
func (p *wordPlayer) revise(b *belief) (changed bool, err error) {
	if b.lead() >= safeLead {
		return false, nil
	}
	for _, candidates := range b.words {
		reweighed, err := p.reviser.reweigh(candidates)
		if err != nil {
			return false, err
		}
		changed = changed || reweighed
	}
	if changed {
		b.weigh()
	}
	return changed, nil
}

// believe finds about size candidates for each word of the board.
func (p *wordPlayer) believe(board game.Board, size int) *belief {
	b := &belief{board: board, patterns: board.Words()}
	for _, pattern := range b.patterns {
		b.words = append(b.words, p.model.Candidates(ngram.Query{
			Pattern: pattern, Guessed: board.Guessed(), Listed: listedChance[p.secret], Size: size,
		}))
	}
	b.weigh()
	return b
}

// note says so if the board rules out the kind of secret that was promised.
func (p *wordPlayer) note(b *belief) string {
	for _, candidates := range b.words {
		switch someUnlisted := slices.ContainsFunc(candidates, func(c ngram.Candidate) bool { return !c.Listed }); {
		case p.secret == SecretListed && someUnlisted:
			return "no listed word fits, so the model made words up"
		case p.secret == SecretUnlisted && !someUnlisted && len(b.words) == 1:
			return "only listed words fit, so they are counted after all"
		}
	}
	return ""
}
