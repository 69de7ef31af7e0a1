package host

import (
	"context"
	"slices"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// shownRivals is how many rivals are named.
const shownRivals = 5

// Rivals are the secrets that still fitted when a game was lost.
type Rivals struct {
	// Words are the likeliest secrets, best first, each as people write it. The real secret is among them only if it
	// ranks high enough.
	Words []game.Candidate `json:"words"`
	// Fits is the number of known words that fitted the board, counted as in [game.Guess].
	Fits int `json:"fits"`
	// Rank is the real secret's place among the candidates, from 1, or 0 if it is not among the [ensemble.MaxWords]
	// likeliest.
	Rank int `json:"rank"`
}

// RivalsOf asks the solver what the secret of a lost board could have been. It returns nil if the solver scores no
// whole words. The secret is used only to work out Rank, and may be "" if it is not known.
func RivalsOf(ctx context.Context, solver Solver, lost game.Board, secret string) (*Rivals, error) {
	board := lost.WithLivesLeft(1) // a solver refuses a board with no lives left
	guess, err := solver.GuessContext(ctx, board, ensemble.Call{Words: ensemble.MaxWords})
	if err != nil || len(guess.Words) == 0 {
		return nil, err
	}
	rivals := &Rivals{Fits: guess.Fits, Rank: 1 + slices.IndexFunc(guess.Words, func(c game.Candidate) bool { return c.Text == secret })}
	for _, c := range guess.Words[:min(shownRivals, len(guess.Words))] {
		rivals.Words = append(rivals.Words, game.Candidate{Text: c.Shown(), Chance: c.Chance, Listed: c.Listed})
	}
	return rivals, nil
}
