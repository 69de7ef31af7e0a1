package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/internal/message"
)

func (r *round) view(w window) tea.View {
	p := r.Look
	if !r.started() {
		above := w.wrap(p.bold("Hangman"), "", r.firstQuestion(), "")
		below := w.wrap(p.bad(w.complaint), p.faint("To guess a word yourself, run: hangman play --guess"), p.faint("enter: go on   esc: quit"))
		return r.shape.between(above, below, w.width)
	}
	status, keys := r.statusLines(w), r.keyLines(w)
	board := fitBoard(r.now().board, p, r.face, r.marks.cursor, w, len(status)+len(keys))
	room := w.height - len(board) - len(status) - len(keys)
	return viewOf(slices.Concat(board, status, r.partLines(w.width, room), keys))
}

func (r *round) statusLines(w window) []string {
	if r.over() {
		return w.wrap("", r.verdict())
	}
	hint, question := r.now().hint, r.letterQuestion()
	if r.solving() {
		question = r.wordQuestion()
	}
	lines := slices.Concat([]string{"", question}, outlook(hint), notes(hint))
	if len(hint.Words) > 0 {
		lines = append(lines, ansi.Truncate("Likeliest: "+answer.Candidates(hint.Words), w.width, "…"))
	}
	return w.wrap(lines...)
}

// partLines list the candidates of each unsolved word of a phrase, one word on a line, up to room lines.
func (r *round) partLines(width, room int) []string {
	parts := r.now().hint.Parts
	var lines []string
	for _, part := range parts[:max(0, min(room, len(parts)))] {
		line := "  " + message.Plain(part.Pattern) + ": " + answer.Candidates(part.Words)
		lines = append(lines, ansi.Truncate(line, width, "…"))
	}
	return lines
}

func (r *round) keyLines(w window) []string {
	p := r.Look
	complaint := p.bad(w.complaint)
	switch {
	case r.over() && r.wantsSecret():
		return w.wrap("", p.faint("r: tell the secret, and play again   u: undo   q: quit"))
	case r.over():
		return w.wrap("", p.faint("r: new game   u: undo   q: quit"))
	case r.solving():
		return w.wrap(complaint, p.faint("y: yes   n: no, which costs a life"), p.faint("u: undo   q: quit"))
	}
	return w.wrap(complaint, p.faint("type positions, or ←/→ and space: mark   enter: confirm   n: not there"), p.faint("u: undo   q: quit"))
}

// face draws a cell. It shows the cursor as brackets, which need no colour.
func (r *round) face(c cell) string {
	if r.over() || r.solving() || !c.blank() {
		return plainFace(c)
	}
	text := string(c.char)
	if slices.Contains(r.marks.marked, c.number) {
		text = r.good(r.now().hint.Letter)
	}
	if c.number == r.marks.cursor {
		return "[" + text + "]"
	}
	return " " + text
}
