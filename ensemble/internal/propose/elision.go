package propose

import (
	"github.com/hangman/hangman/ensemble/internal/propose/elision"
	"github.com/hangman/hangman/game"
)

// weighElisions applies a built-in language's rules for apostrophes to the filled slots of a phrase.
func (p *Proposer) weighElisions(board game.Board, slots []*slot) {
	cells := []rune(board.Pattern())
	for _, s := range slots {
		factor := elision.At(p.model.List.Language(), board.Alphabet(), cells, s.start, s.end)
		if factor == nil {
			continue
		}
		for node := range s.nodes {
			s.nodes[node].Emit *= factor(s.word(node))
		}
	}
}
