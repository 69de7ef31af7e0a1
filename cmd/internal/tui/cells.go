package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// cell is one character of a board.
type cell struct {
	char   rune
	index  int // in the board's pattern
	number int // as a person counts the letters, from 1; 0 for spaces and punctuation
}

func (c cell) blank() bool { return c.char == '_' }

func cellsOf(board game.Board) []cell {
	var cells []cell
	letters := 0
	for _, r := range board.Pattern() {
		c := cell{char: r, index: len(cells)}
		if _, shown := board.Alphabet().Letter(r); shown || c.blank() {
			letters++
			c.number = letters
		}
		cells = append(cells, c)
	}
	return cells
}

// letterCells returns the cells that hold a letter or a blank. The cell numbered n is at index n-1.
func letterCells(board game.Board) []cell {
	return slices.DeleteFunc(cellsOf(board), func(c cell) bool { return c.number == 0 })
}

// boardRow is a line of cells, with their numbers on a line below.
type boardRow struct {
	cells, numbers string
	last           int // the highest number so far
}

// layOut wraps a board to a width, between words where it can. face draws a cell in three columns.
func layOut(board game.Board, width int, face func(cell) string) []boardRow {
	cells := cellsOf(board)
	cellWidth := 3
	if len(cells) > 99 { // three-digit numbers would touch
		cellWidth++
	}

	var rows []boardRow
	last := 0
	for len(cells) > 0 {
		n := rowLength(cells, max(1, width/cellWidth))
		var faces, numbers strings.Builder
		for _, c := range cells[:n] {
			number := ""
			if c.number > 0 {
				number, last = " "+strconv.Itoa(c.number), c.number
			}
			faces.WriteString(padded(face(c), cellWidth))
			numbers.WriteString(padded(number, cellWidth))
		}
		rows = append(rows, boardRow{strings.TrimRight(faces.String(), " "), strings.TrimRight(numbers.String(), " "), last})
		cells = cells[n:]
	}
	return rows
}

// rowLength returns how many of the cells go on a row that has room for the given number.
func rowLength(cells []cell, room int) int {
	if len(cells) <= room {
		return len(cells)
	}
	for i := room; i > 0; i-- {
		if cells[i].char == ' ' {
			return i + 1
		}
	}
	return room
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(0, width-ansi.StringWidth(text)))
}

func plainFace(c cell) string { return " " + message.Plain(string(c.char)) }
