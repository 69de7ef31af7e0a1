package tui

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
)

// fitBoard draws the picture and the board in a window, leaving taken lines free for other text. If room is short it
// drops the picture first. Then it scrolls the board, to keep the cell numbered focus in view.
func fitBoard(board game.Board, p Look, face func(cell) string, focus int, w window, taken int) []string {
	lines := append(picture(board, p), "")
	rows := layOut(board, w.width, face)
	tooWide := slices.ContainsFunc(lines, func(line string) bool { return len(w.wrap(line)) > 1 })
	if tooWide || len(lines)+2*len(rows)+taken > w.height {
		lines = w.wrap(strings.Join(livesAndMisses(board, p), "   "))
	}
	room := max(1, (w.height-len(lines)-taken)/2)
	focusRow := slices.IndexFunc(rows, func(row boardRow) bool { return row.last >= focus })
	first := max(0, focusRow+1-room)
	for _, row := range rows[first:min(first+room, len(rows))] {
		lines = append(lines, row.cells, p.faint(row.numbers))
	}
	return lines
}
