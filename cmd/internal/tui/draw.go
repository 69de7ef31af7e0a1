package tui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
)

// palette styles text if it is true. Colour only ever repeats what the text says.
type palette bool

func (p palette) style(text string, attrs ...ansi.Attr) string {
	if !p {
		return text
	}
	return ansi.NewStyle(attrs...).Styled(text)
}

func (p palette) bold(text string) string  { return p.style(text, ansi.AttrBold) }
func (p palette) faint(text string) string { return p.style(text, ansi.AttrFaint) }
func (p palette) good(text string) string {
	return p.style(text, ansi.AttrBold, ansi.AttrGreenForegroundColor)
}

func (p palette) bad(text string) string {
	return p.style(text, ansi.AttrBold, ansi.AttrRedForegroundColor)
}

// The finished gallows, and under each of its characters the stroke that draws it.
const (
	gallowsArt = `
  +---+
  |   |
  |   O
  |  /|\
  |  / \
======`
	gallowsOrder = `
  12222
  1   3
  1   4
  1  657
  1  8 9
000000`
	gallowsStrokes = 10
	figureStrokes  = 6 // the last ones; the frame costs lives only if there are more than these
	gallowsWidth   = 12
)

// gallows draws the gallows, with the lives and misses beside it. The picture is whole only once the
// game is lost.
func gallows(board game.Board, p palette) []string {
	left, lives := board.LivesLeft(), totalLives(board)
	atStake := min(max(lives, figureStrokes), gallowsStrokes)
	drawn := gallowsStrokes - (atStake*left+lives-1)/lives

	picture := []byte(gallowsArt)
	for i, stroke := range []byte(gallowsOrder) {
		if int(stroke) >= '0'+drawn {
			picture[i] = ' '
		}
	}
	lines := strings.Split(string(picture), "\n")[1:]
	for i, fact := range standing(board, p) {
		lines[2+i] = fmt.Sprintf("%-*s%s", gallowsWidth, lines[2+i], fact)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

// misses counts the wrong letters and the wrong words.
func misses(board game.Board) int { return board.Wrong().Len() + len(board.Rules().WrongWords) }

func totalLives(board game.Board) int { return board.LivesLeft() + misses(board) }

// standing gives the lives left and then, if there are any, the misses.
func standing(board game.Board, p palette) []string {
	facts := []string{fmt.Sprintf("Lives left: %d of %d", board.LivesLeft(), totalLives(board))}
	if wrong := answer.Wrong(board); wrong != "" {
		facts = append(facts, "Wrong: "+p.bad(spaced(wrong)))
	}
	if words := board.Rules().WrongWords; len(words) > 0 {
		facts = append(facts, "Wrong words: "+p.bad(answer.Plain(strings.Join(words, ", "))))
	}
	return facts
}

// spaced sets characters apart, so that blanks can be counted. [game.ParseBoard] reads it back.
func spaced(text string) string {
	return answer.Plain(strings.Join(strings.Split(text, ""), " "))
}
