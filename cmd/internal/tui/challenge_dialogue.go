package tui

import (
	"slices"
	"strings"
)

func (c *challenge) prompt() string {
	question := []string{"Your guess? [a letter, the whole word, clue, reveal, hint, quit]\n"}
	return strings.Join(slices.Concat(boardLines(c.game.Board(), c.Look), c.statusLines(), question), "\n")
}

// obey applies one line. No command has a short form, since every letter is a guess.
func (c *challenge) obey(line string) error {
	command := strings.ToLower(line) // the alphabet folds a guess itself: I may be the capital of ı
	switch {
	case c.game.Board().Alphabet().Fold(line) == c.game.Secret(): // even if it is a command's name
	case command == "quit":
		return errQuit
	case command == "hint" || command == "?":
		c.wantHint = true
		return nil
	case command == "clue" || command == "!":
		c.showClue()
		return nil
	case command == "reveal" || command == "+":
		return c.reveal()
	}
	return c.play(line)
}

// goOn starts the next word of a list that is played through.
func (c *challenge) goOn() bool {
	more := c.isList() && c.series.HasNext()
	if more {
		c.startNext()
	}
	return more
}
