package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// quitsOn lets q quit only once the game is over, since until then q is a guess.
func (c *challenge) quitsOn(k key) bool { return k.name == "q" && c.over() }

func (c *challenge) paste(text string) { c.typed.add(text) }

func (c *challenge) press(k key) error {
	switch {
	case c.over():
		c.pressAtEnd(k)
	case k.text == "?":
		c.wantHint = true
	case k.text == "!" && len(c.typed) == 0:
		c.showClue()
	case k.text == "+":
		return c.reveal()
	case k.name == "enter":
		move := string(c.typed)
		c.typed = nil
		return c.play(move)
	default:
		c.typed.edit(k)
	}
	return nil
}

func (c *challenge) pressAtEnd(k key) {
	switch k.name {
	case "r":
		if c.series.HasNext() {
			c.startNext()
		}
	case "up":
		c.scroll = max(0, c.scroll-1)
	case "down":
		c.scroll++
	}
}

func (c *challenge) view(w window) tea.View {
	if c.over() {
		return c.endView(w)
	}
	p := c.Look
	status := w.wrap(slices.Concat([]string{""}, c.statusLines(), []string{"", "Type a letter, or the whole word."})...)
	below := w.wrap(p.bad(w.complaint), p.faint("enter: guess   !: clue   +: reveal a letter   ?: hint   esc: give up"))
	board := fitBoard(c.game.Board(), p, plainFace, 0, w, len(status)+1+len(below))
	return c.typed.between(slices.Concat(board, status), below, w.width)
}

// endView shows the review. It adds the picture above if there is room, and scrolls if the review alone does not fit.
func (c *challenge) endView(w window) tea.View {
	endKeys := "q: quit"
	if !c.isList() {
		endKeys = "r: new game   " + endKeys
	} else if c.series.HasNext() {
		endKeys = "r: next word   " + endKeys
	}
	p := c.Look
	lines, keys := w.wrap(c.ending()...), w.wrap("", p.faint(endKeys))
	drawing := w.wrap(append(picture(c.game.Board(), p), "")...)
	switch room := w.height - len(keys); {
	case len(drawing)+len(lines) <= room:
		lines = slices.Concat(drawing, lines)
	case len(lines) > room:
		keys = w.wrap("", p.faint("↑/↓: scroll   "+endKeys))
		room = max(1, w.height-len(keys))
		c.scroll = min(c.scroll, len(lines)-room)
		lines = lines[c.scroll:][:room]
	}
	return viewOf(slices.Concat(lines, keys))
}
