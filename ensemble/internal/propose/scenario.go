package propose

import (
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
)

// Scenario is one way to fill all the blanks of a board.
type Scenario struct {
	Fill    []game.Letter // the letter in each blank
	Letters game.LetterSet
	Weight  float64
}

// Scenarios returns about size of the belief's secrets, or all of them if there are no more than that.
func (b *Belief) Scenarios(size int) []Scenario {
	sample := b.secrets.Thin(size)
	scenarios, blanks := make([]Scenario, len(sample)), b.Blanks()
	fills := make([]game.Letter, 0, blanks*len(sample))
	for i, c := range sample {
		fills = prior.AppendFill(fills, c.Letters, b.pattern)
		fill := fills[len(fills)-blanks:]
		scenarios[i] = Scenario{fill, game.SetOf(fill), c.Weight}
	}
	return scenarios
}
