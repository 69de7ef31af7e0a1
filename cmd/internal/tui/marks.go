package tui

import (
	"slices"

	"github.com/hangman/hangman/game"
)

// marks are the blanks that a person picks for the guessed letter, in full screen. Every int here is a cell's number,
// from 1.
type marks struct {
	letters int // the highest number
	blanks  []int
	marked  []int
	cursor  int
	typed   int // the number that the last keys spelled, which another digit may extend; or 0
}

func newMarks(board game.Board) marks {
	cells := letterCells(board)
	m := marks{letters: len(cells)}
	for _, c := range cells {
		if c.blank() {
			m.blanks = append(m.blanks, c.number)
		}
	}
	if len(m.blanks) > 0 {
		m.cursor = m.blanks[0]
	}
	return m
}

func (m *marks) press(k key) error {
	if len(k.name) == 1 && k.name >= "0" && k.name <= "9" {
		return m.typeDigit(int(k.name[0] - '0'))
	}
	ended := m.typed // any key but a digit ends the number being typed
	m.typed = 0
	switch {
	case ended != 0 && !m.isBlank(ended):
		return m.errNoBlank(ended)
	case k.name == "left" || k.name == "shift+tab":
		m.step(-1)
	case k.name == "right" || k.name == "tab":
		m.step(1)
	case k.name == "space" && ended == 0:
		m.toggle(m.cursor)
	}
	return nil
}

// typeDigit marks a number as soon as it is typed. If the next digit extends it to another number on
// the board, as 2 does after 1 on a board of twelve, the mark moves there.
func (m *marks) typeDigit(digit int) error {
	number := 10*m.typed + digit
	if number > m.letters {
		number = digit
	} else if m.isBlank(m.typed) {
		m.toggle(m.typed)
	}
	m.typed = 0
	switch {
	case m.isBlank(number):
		m.cursor = number
		m.toggle(number)
	case number == 0 || 10*number > m.letters: // no further digit could make it a blank's number
		return m.errNoBlank(number)
	}
	m.typed = number
	return nil
}

func (m *marks) isBlank(number int) bool { return slices.Contains(m.blanks, number) }

func (m *marks) errNoBlank(number int) error {
	if number < 1 || number > m.letters {
		return errOffBoard(m.letters)
	}
	return mistakef("position %d is not a blank", number)
}

func (m *marks) step(by int) {
	m.cursor = m.blanks[(slices.Index(m.blanks, m.cursor)+by+len(m.blanks))%len(m.blanks)]
}

func (m *marks) toggle(number int) {
	if i := slices.Index(m.marked, number); i >= 0 {
		m.marked = slices.Delete(m.marked, i, i+1)
	} else {
		m.marked = append(m.marked, number)
	}
}
