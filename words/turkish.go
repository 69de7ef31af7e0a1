package words

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words/internal/format"
)

// plainLower is the part of [game.Alphabet.Fold] that needs no alphabet.
func plainLower(text string) string { return game.Alphabet{}.Fold(text) }

// turkishLower is [plainLower] where I is the capital of ı.
func turkishLower(text string) string {
	return plainLower(strings.ReplaceAll(norm.NFC.String(text), "I", "ı"))
}

func hasDotlessCapital(alphabet game.Alphabet) bool { return alphabet.Fold("I") == "ı" }

func lowerFor(alphabet game.Alphabet) func(string) string {
	if hasDotlessCapital(alphabet) {
		return turkishLower
	}
	return plainLower
}

// isTurkish reports whether I in the entries is the capital of ı. The alphabet is the one inferred with I read as i. A
// list in capitals has no ı to show its language, so its other letters must show it.
func isTurkish(entries []format.Entry, alphabet game.Alphabet) bool {
	if hasDotlessCapital(alphabet) {
		return true
	}
	accents := strings.Trim(alphabet.String(), game.English().String())
	if !within(accents, "çğöşüâîûə") {
		return false
	}
	var dotted, dotless int // entries with İ, and with an I that is not just a name's first letter
	for _, e := range entries {
		text := strings.ReplaceAll(e.Text, "I\u0307", "İ")
		if strings.Contains(text, "İ") {
			dotted++
		}
		if strings.LastIndex(text, "I") > 0 {
			dotless++
		}
	}
	// Turkish has more İ than I. One İSTANBUL among English capitals does not come near that.
	const maxDotlessPerDotted = 3
	return dotless > 0 && (strings.ContainsAny(accents, "ğş") || dotless <= maxDotlessPerDotted*dotted)
}
