package answer

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/hangman/hangman/game"
)

// Plain makes text harmless for a terminal: control characters, line ends and direction overrides are
// spelled out as in Go, such as \x1b.
func Plain(text string) string {
	var plain strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			plain.WriteRune(r)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return plain.String()
}

// OneLine is [Plain] for a clue or a name, in which a line break is just a space.
func OneLine(text string) string { return Plain(strings.Join(strings.Fields(text), " ")) }

// Percent writes a chance in whole percents, without rounding a doubt to 100% or a possibility to 0%. Only
// a chance of exactly 1 is 100%.
func Percent(chance float64) string {
	const noise = 1e-9 // summing the candidates' weights leaves about this much
	switch {
	case chance > noise && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance != 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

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
