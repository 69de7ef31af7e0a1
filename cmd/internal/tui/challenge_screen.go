package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// quitsOn leaves q to be guessed while the game lasts.
func (c *challenge) quitsOn(k key) bool { return k.name == "q" && c.over() }

func (c *challenge) paste(text string) { c.typed.add(text) }

func (c *challenge) press(k key) error {
	switch {
	case c.over():
		c.pressAtEnd(k)
	case k.text == "?":
		c.wantHint = true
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
		*c = challenge{GuessOptions: c.GuessOptions}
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
	p := palette(c.Colour)
	status := w.wrap(slices.Concat([]string{""}, c.statusLines(), []string{"", "Type a letter, or the whole word."})...)
	below := w.wrap(p.bad(w.complaint), p.faint("enter: guess   ?: hint   esc: give up"))
	board := fitBoard(c.game.Board(), p, plainFace, 0, w, len(status)+1+len(below))
	return c.typed.between(slices.Concat(board, status), below, w.width)
}

// endView shows the review: under the gallows if there is room, and scrolling if there is too little.
func (c *challenge) endView(w window) tea.View {
	const endKeys = "r: new game   q: quit"
	p := palette(c.Colour)
	lines, keys := w.wrap(c.ending()...), w.wrap("", p.faint(endKeys))
	picture := w.wrap(append(gallows(c.game.Board(), p), "")...)
	switch room := w.height - len(keys); {
	case len(picture)+len(lines) <= room:
		lines = slices.Concat(picture, lines)
	case len(lines) > room:
		keys = w.wrap("", p.faint("↑/↓: scroll   "+endKeys))
		room = max(1, w.height-len(keys))
		c.scroll = min(c.scroll, len(lines)-room)
		lines = lines[c.scroll:][:room]
	}
	return viewOf(slices.Concat(lines, keys))
}
