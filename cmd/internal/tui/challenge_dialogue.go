package tui

import (
	"slices"
	"strings"
)

func (c *challenge) prompt() string {
	question := []string{"Your guess? [a letter, the whole word, hint, quit]\n"}
	return strings.Join(slices.Concat(boardLines(c.game.Board(), palette(c.Colour)), c.statusLines(), question), "\n")
}

// obey applies one line. No command has a short form, since every letter is a guess.
func (c *challenge) obey(line string) error {
	switch {
	case line == c.game.Secret(): // even if it is a command's name
	case line == "quit":
		return errQuit
	case line == "hint" || line == "?":
		c.wantHint = true
		return nil
	}
	return c.play(line)
}
