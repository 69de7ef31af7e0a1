package message

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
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

// Short cuts a user's text to the length that a message quotes.
func Short(text string) string {
	const maxCharacters = 40
	start := fmt.Sprintf("%.*s", maxCharacters, text)
	if start != text {
		return start + "…"
	}
	return text
}

// Percent writes a chance as a whole percentage. It writes ">99%" and "<1%" rather than round to a certainty, so only a
// chance of exactly 1 is 100%. The web page does the same, and both are tested against testdata/percents.json.
func Percent(chance float64) string {
	const noise = 1e-9 // summing the candidates' weights leaves about this much
	switch {
	case chance > noise && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance != 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", math.Round(100*chance))
}
