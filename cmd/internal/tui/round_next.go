package tui

import (
	"errors"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// nextGame follows a finished game with another, and keeps its secret for the solver to learn from.
func (r *round) nextGame() {
	if r.asksSecret = r.wantsSecret(); !r.asksSecret {
		r.remember(r.now().board.Pattern())
	}
	r.turns, r.shape = nil, nil
	r.Rules, r.Clue = game.Rules{}, ""
}

// wantsSecret reports whether the solver has lost, and could learn from the secret.
func (r *round) wantsSecret() bool {
	return r.Learns && !errors.Is(r.now().board.Over(), game.ErrSolved)
}

func (r *round) remember(secret string) {
	if r.Learns {
		latest := r.Earlier[max(0, len(r.Earlier)+1-ensemble.MaxEarlier):]
		r.Earlier = append(slices.Clip(latest), secret)
	}
}

// tellSecret takes that of a lost game. An empty one is kept from the solver.
func (r *round) tellSecret(typed string) error {
	if strings.TrimSpace(typed) != "" {
		if _, err := game.New(r.Alphabet, typed, r.Lives); err != nil {
			return mistake{err}
		}
		r.remember(typed)
	}
	r.asksSecret, r.shape = false, nil
	return nil
}

// firstQuestion is what is asked before a game has a board.
func (r *round) firstQuestion() string {
	if r.asksSecret {
		return "What was your secret? The solver learns from it for the next game. Leave this empty to keep it to yourself."
	}
	return shapeQuestion(r.Rules)
}
