package tui

import (
	"errors"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// nextGame starts another game after a finished one. If the solver learns from earlier secrets, it remembers the
// finished game's secret, or asks for it after a loss.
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

// tellSecret remembers the secret of the game that the solver lost. An empty text means that the person will not tell
// it.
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
