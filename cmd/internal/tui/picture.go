package tui

import (
	"fmt"
	"strings"

	"github.com/hangman/hangman/game"
)

// The names of the pictures that show the lives.
const (
	Gallows  = "gallows"
	Balloons = "balloons"
)

// Each Art is a picture with all its strokes. Its Order has, at each character's position, the number of the stroke
// that draws that character.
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
	balloonsArt = `
 O O O O O
  O O O O O
    \\|//
     \o
      |\
     / \`
	balloonsOrder = `
 6 3 1 4 7
  8 2 0 5 9`
	strokes = 10
	// figureStrokes is how many of the gallows' strokes, the last ones, draw the figure. The frame is there from the
	// start, unless a game has more lives than this.
	figureStrokes = 6
	pictureWidth  = 12
)

// picture draws the gallows or the balloons, with the lives and the misses beside it. The gallows is complete, or the
// last balloon gone, only once the game is lost.
func picture(board game.Board, p Look) []string {
	left, lives := board.LivesLeft(), board.Lives()
	remaining := func(atStake int) int { return (min(atStake, strokes)*left + lives - 1) / lives }
	lines := draw(gallowsArt, gallowsOrder, strokes-remaining(max(lives, figureStrokes)))
	if p.Picture == Balloons {
		lines = draw(balloonsArt, balloonsOrder, remaining(lives))
	}
	for i, fact := range livesAndMisses(board, p) {
		lines[2+i] = fmt.Sprintf("%-*s%s", pictureWidth, lines[2+i], fact)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

// draw returns the lines of a picture, with only the strokes whose numbers are below drawn.
func draw(art, order string, drawn int) []string {
	ink := []byte(art)
	for i, stroke := range []byte(order) {
		if int(stroke) >= '0'+drawn {
			ink[i] = ' '
		}
	}
	return strings.Split(string(ink), "\n")[1:]
}
