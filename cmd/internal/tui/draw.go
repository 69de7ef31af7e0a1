package tui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// Look is how a game is drawn. The zero value is plain text, with the gallows.
type Look struct {
	Colour  bool   // colour only repeats what the text says
	Picture string // [Gallows] or [Balloons]
}

func (p Look) style(text string, attrs ...ansi.Attr) string {
	if !p.Colour {
		return text
	}
	return ansi.NewStyle(attrs...).Styled(text)
}

func (p Look) bold(text string) string  { return p.style(text, ansi.AttrBold) }
func (p Look) faint(text string) string { return p.style(text, ansi.AttrFaint) }
func (p Look) good(text string) string {
	return p.style(text, ansi.AttrBold, ansi.AttrGreenForegroundColor)
}

func (p Look) bad(text string) string {
	return p.style(text, ansi.AttrBold, ansi.AttrRedForegroundColor)
}

// livesAndMisses returns a line for the lives left, and lines for any wrong letters and wrong words.
func livesAndMisses(board game.Board, p Look) []string {
	facts := []string{fmt.Sprintf("Lives left: %d of %d", board.LivesLeft(), board.Lives())}
	if wrong := answer.Wrong(board); wrong != "" {
		facts = append(facts, "Wrong: "+p.bad(answer.Spaced(wrong)))
	}
	if words := board.Rules().WrongWords; len(words) > 0 {
		facts = append(facts, "Wrong words: "+p.bad(message.Plain(strings.Join(words, ", "))))
	}
	return facts
}
