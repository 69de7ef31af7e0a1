package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/cmd/internal/answer"
)

const shapePrompt = "> "

func (m *model) View() tea.View {
	var view tea.View
	if m.started() {
		view = tea.NewView(strings.Join(m.gameLines(), "\n"))
	} else {
		view = m.shapeView()
	}
	view.AltScreen = true
	return view
}

func (m *model) shapeView() tea.View {
	p := palette(m.Colour)
	typed := string(m.shape)
	// Only the end of a long shape shows.
	typed = shapePrompt + ansi.TruncateLeft(typed, ansi.StringWidth(typed)+len(shapePrompt)+1-m.width, "")
	above := m.wrap(p.bold("Hangman"), "", shapeQuestion, "")
	below := m.wrap(p.bad(answer.Plain(m.complaint)), p.faint("enter: start   esc: quit"))
	view := tea.NewView(strings.Join(slices.Concat(above, []string{typed}, below), "\n"))
	view.Cursor = tea.NewCursor(ansi.StringWidth(typed), len(above))
	return view
}

// gameLines fits the game to the window: the gallows goes first, and then the board scrolls.
func (m *model) gameLines() []string {
	p, now := palette(m.Colour), m.now()
	top, bottom := append(gallows(now.board, p), ""), m.statusLines()
	rows := layOut(now.board, m.width, m.face)
	if len(top)+2*len(rows)+len(bottom) > m.height {
		top = m.wrap(strings.Join(standing(now.board, p), "   "))
	}
	room := max(1, (m.height-len(top)-len(bottom))/2)
	cursorRow := slices.IndexFunc(rows, func(row boardRow) bool { return row.last >= m.cursor })
	first := max(0, cursorRow+1-room)

	lines := top
	for _, row := range rows[first:min(first+room, len(rows))] {
		lines = append(lines, row.cells, p.faint(row.numbers))
	}
	return append(lines, bottom...)
}

func (m *model) statusLines() []string {
	p, hint := palette(m.Colour), m.now().hint
	if m.over() {
		return m.wrap("", m.verdict(), "", p.faint("r: new game   u: undo   q: quit"))
	}
	lines := []string{"", m.question()}
	if hint.WinChance != nil {
		lines = append(lines,
			"Chance that the solver wins: "+answer.Percent(*hint.WinChance),
			ansi.Truncate("Likeliest: "+listWords(hint.Words), m.width, "…"))
	}
	if hint.Note != "" {
		lines = append(lines, "Note: "+answer.Plain(hint.Note))
	}
	return m.wrap(append(lines, p.bad(m.complaint),
		p.faint("←/→: move   space or 1-9: mark   enter: confirm   n: not there"),
		p.faint("u: undo   q: quit"))...)
}

// face shows the cursor as brackets, which need no colour.
func (m *model) face(c cell) string {
	if m.over() || !c.blank() {
		return plainFace(c)
	}
	text := string(c.char)
	if slices.Contains(m.marked, c.number) {
		text = palette(m.Colour).good(m.now().hint.Letter)
	}
	if c.number == m.cursor {
		return "[" + text + "]"
	}
	return " " + text
}

func (m *model) wrap(paragraphs ...string) []string {
	return strings.Split(ansi.Wrap(strings.Join(paragraphs, "\n"), m.width, ""), "\n")
}
