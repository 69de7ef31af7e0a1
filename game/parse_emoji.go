package game

import (
	"regexp"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// A chat shows a board as emoji, and copies them as shortcodes such as :regional_indicator_a:.
var (
	letterCode = regexp.MustCompile(`:(?:regional_indicator_|alphabet[-_](?:white|yellow)[-_])([a-z]):`)
	blankCode  = regexp.MustCompile(`:(?:[a-z]+_)*(?:square|square_button|circle|question|minus_sign):`)
	// shortCode matches the letters that have emoji of their own.
	shortCode = regexp.MustCompile(`:([abm]):|:(o)2:`)
	// anyCode matches any shortcode. It counts as an emoji only in a pattern that has other emoji, since a phrase may
	// have a word between colons. A match of longCode always counts.
	anyCode  = regexp.MustCompile(`:[a-z][a-z0-9_]+:`)
	longCode = regexp.MustCompile(`:[a-z]{3,}(_[a-z0-9]{3,})+:`)
)

// emojiAlphabets holds the A of each run of 26 emoji: regional indicators, and letters in squares and circles.
const emojiAlphabets = "🇦🄰🅐🅰ⓐ"

// fromEmoji turns a chat's letters and squares into cells. The pattern is in lower case.
func fromEmoji(pattern string) (string, error) {
	cells := blankCode.ReplaceAllString(letterCode.ReplaceAllString(pattern, "$1"), string(blankRune))
	code := longCode.FindString(cells)
	if cells != pattern {
		cells = shortCode.ReplaceAllString(cells, "$1$2")
		code = anyCode.FindString(cells)
	}
	if code != "" {
		return "", message.Error("stray_text",
			"the pattern holds the emoji {text}, which is neither a letter nor a blank: give the board alone, with _ for each blank", code)
	}
	return strings.Map(emojiLetter, cells), nil
}

func emojiLetter(r rune) rune {
	for _, a := range emojiAlphabets {
		if a <= r && r <= a+'z'-'a' {
			return 'a' + r - a
		}
	}
	return r
}
