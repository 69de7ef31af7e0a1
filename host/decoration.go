package host

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// What people put around a guess.
const (
	endMarks = " .,!?…‼⁉"     // as in "E?" or "apple!!"
	quotes   = ` ¿¡"'“”„‘’«»` // on either side
	emphasis = "*_~|`"        // Markdown's, with the same sign on both sides
)

// maxGuessLength is the length of the longest secret with a space after each character. A longer text is not a guess.
const maxGuessLength = 2 * game.MaxPhraseLength

var (
	// composedPicture matches flags, which are pairs of the letters 🇦 to 🇿, and a Discord server's own emoji.
	composedPicture = regexp.MustCompile(`[🇦-🇿]{2,}|<a?:\w+:\d+>`)
	// emoticon matches a folded word that is a face, a heart, or an emoji's name between colons.
	emoticon = regexp.MustCompile(`^(?:[:;=][-']?[()dop3]+|<3+|\^_*\^|:[\w+-]+:)$`)
)

// undecorated folds a text, and takes away emoji, emoticons, emphasis, quotes and closing punctuation.
func undecorated(alphabet game.Alphabet, text string) string {
	text = composedPicture.ReplaceAllString(text, " ")
	text = withSingleSpaces(alphabet.Fold(strings.Map(withoutPicture, text)))
	if utf8.RuneCountInString(text) > maxGuessLength {
		return ""
	}
	for {
		peeled := peel(text)
		if peeled == text {
			return text
		}
		text = peeled
	}
}

// withoutPicture turns an emoji into a space, unless it is one of the letters 🇦 to 🇿.
func withoutPicture(r rune) rune {
	switch {
	case unicode.Is(unicode.Regional_Indicator, r):
		return 'a' + r - '🇦'
	case unicode.Is(unicode.So, r) && r != utf8.RuneError, unicode.Is(otherPictures, r):
		return ' '
	}
	return r
}

// otherPictures are the emoji, and parts of emoji, that Unicode does not class as "other symbols".
var otherPictures = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 'ℹ', Hi: 'ℹ', Stride: 1}, // the one emoji that counts as a letter
		{Lo: '↔', Hi: '↔', Stride: 1},
		{Lo: '◻', Hi: '◾', Stride: 1},
		{Lo: '⤴', Hi: '⤵', Stride: 1},
	},
	R32: []unicode.Range32{
		{Lo: 0x1F3FB, Hi: 0x1F3FF, Stride: 1}, // skin tones
		{Lo: 0xE0000, Hi: 0xE007F, Stride: 1}, // invisible tags, which some Twitch clients add to a repeated message
	},
}

// peel takes away the outermost decoration.
func peel(text string) string {
	text = strings.Join(slices.DeleteFunc(strings.Fields(text), emoticon.MatchString), " ")
	text = strings.Trim(strings.TrimRight(text, endMarks), quotes)
	last := len(text) - 1
	if last > 0 && text[0] == text[last] && strings.Contains(emphasis, text[:1]) {
		return text[1:last]
	}
	return text
}

func withSingleSpaces(text string) string { return strings.Join(strings.Fields(text), " ") }
