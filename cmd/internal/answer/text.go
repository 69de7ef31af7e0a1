package answer

import (
	"fmt"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// Plain and Percent are those of the package message.
var (
	Plain   = message.Plain
	Percent = message.Percent
)

// OneLine is [Plain] for a clue or a name, in which a line break is just a space.
func OneLine(text string) string { return Plain(strings.Join(strings.Fields(text), " ")) }

// Text writes a word with its chance: "pike (12%)", or "pime (1%, made up)".
func (w Word) Text() string {
	source := ""
	if !w.Listed {
		source = ", made up"
	}
	return fmt.Sprintf("%s (%s%s)", Plain(w.Shown()), Percent(w.Chance), source)
}

// Understood says how a category was understood: "fruit, such as apple, banana, pear".
func Understood(c game.Category) string {
	if len(c.Examples) == 0 {
		return Plain(c.Name)
	}
	return Plain(c.Name + ", such as " + strings.Join(c.Examples, ", "))
}
