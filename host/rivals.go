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
	// Words are the likeliest, best first, each as people write it. The secret is among them if it ranks so high.
	Words []game.Candidate `json:"words"`
	// Fits counts the known words that fitted, as [game.Guess] does.
	Fits int `json:"fits"`
	// Rank is the secret's place, from 1, or 0 if it is not among the [ensemble.MaxWords] likeliest.
	Rank int `json:"rank"`
}

// RivalsOf asks the solver what a lost board could have been. It returns nil if the solver scores no whole words.
// The secret only places itself among the answers, and may be "" if it is not known.
func RivalsOf(ctx context.Context, solver Solver, lost game.Board, secret string) (*Rivals, error) {
	board := lost.WithLivesLeft(1) // a solver refuses a finished one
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
