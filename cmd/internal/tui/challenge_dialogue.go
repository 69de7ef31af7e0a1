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
	// Only commands are lowered here. A guess is left for the alphabet to fold, since I may be the capital of ı.
	command := strings.ToLower(line)
	switch {
	case c.game.Board().Alphabet().Fold(line) == c.game.Secret(): // the secret wins, even if it is a command's name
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

// goOn starts the next word, if the person is playing through a list and a word is left.
func (c *challenge) goOn() bool {
	more := c.isList() && c.series.HasNext()
	if more {
		c.startNext()
	}
	return more
}
