package tui

import (
	"fmt"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// victory is the last line of a game that the solver won.
func victory(board game.Board, guesses int, p Look) string {
	return fmt.Sprintf("%s %s, %s.", p.good("Won:"), message.Plain(board.Pattern()), effort(guesses, board.Lives()-board.LivesLeft()))
}

func effort(guesses, misses int) string {
	return "in " + answer.Count(guesses, "guess", "guesses") + " with " + answer.Count(misses, "miss", "misses")
}

func outcome(hit bool, p Look) string {
	if hit {
		return p.good("hit")
	}
	return p.bad("miss")
}

// outlook gives the solver's chance of winning and what that assumes, if it makes an estimate.
func outlook(hint answer.Answer) []string {
	if hint.WinChance == nil {
		return nil
	}
	lines := []string{"Chance that the solver wins: " + message.Percent(*hint.WinChance)}
	if hint.Learnt.Text != "" {
		lines = append(lines, "Learnt: "+message.Plain(hint.Learnt.Text))
	}
	if hint.Assumes != "" {
		lines = append(lines, "Assumes: "+message.Plain(hint.Assumes))
	}
	return lines
}

// notes say why the move is not the likeliest letter, and what is odd about the board.
func notes(hint answer.Answer) (lines []string) {
	if hint.Why != "" {
		lines = append(lines, "Why: "+hint.Why)
	}
	if hint.Note != "" {
		lines = append(lines, "Note: "+answer.NotesText(hint.Notes))
	}
	return lines
}
