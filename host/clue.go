package host

import (
	"context"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// shownClue is a clue that the players have seen. Stored games hold it, so its fields keep their names in JSON.
type shownClue struct {
	Text  string `json:"text"`
	After int    `json:"after"` // the number of moves made before it was shown
}

// ShowClue records that the players see a clue from now on, so that [Game.Hint] and [Game.Review] use it too. Only the
// first clue counts, and it is cut to [ensemble.MaxClueLength] characters.
func (g *Game) ShowClue(text string) {
	if g.clue.Text == "" {
		characters := []rune(text)
		g.clue = shownClue{string(characters[:min(len(characters), ensemble.MaxClueLength)]), len(g.moves)}
	}
}

// Hint returns a solver's move on the board as it stands. The solver knows the clue if the players do.
func (g *Game) Hint(ctx context.Context, solver Solver) (game.Guess, error) {
	return g.informed(solver).GuessContext(ctx, g.Board(), ensemble.Call{})
}

// informed returns a solver that is told the clue, if the players had seen it by this move.
func (g *Game) informed(solver Solver) Solver {
	if g.clue.Text == "" || len(g.moves) < g.clue.After {
		return solver
	}
	return Tell(solver, ensemble.Call{Clue: g.clue.Text})
}
