package host

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// joiners are the marks that may stand inside a word without splitting it in two.
const joiners = "'’-"

// isSecret reports whether a folded text names the secret. The text may leave out accents, spaces, punctuation and
// numbers. It may not add an accent or a number. It may split a word only by spacing out every letter, as in "c a f
// e".
func (g *Game) isSecret(text string) bool {
	if text == g.Secret() {
		return true
	}
	if !standsForAWord(text) || g.hasOtherNumbers(text) {
		return false
	}
	typed := lettersAndGaps(text)
	return spells(typed, []rune(g.Secret())) || spells(typed, []rune(game.Alphabet{}.Fold(g.spelling)))
}

func (g *Game) hasOtherNumbers(text string) bool {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return false
	}
	return !strings.ContainsFunc(g.Secret(), unicode.IsDigit) || g.Board().HasOtherNumbers(text)
}

// lettersAndGaps returns a text's letters, with a space between its words. "c a f e" is one word.
func lettersAndGaps(text string) string {
	isGap := func(r rune) bool { return !game.IsLetter(r) && !strings.ContainsRune(joiners, r) }
	var words []string
	for word := range strings.FieldsFuncSeq(text, isGap) {
		if letters := lettersOf(word); len(letters) > 0 {
			words = append(words, string(letters))
		}
	}
	if slices.ContainsFunc(words, func(word string) bool { return utf8.RuneCountInString(word) > 1 }) {
		return strings.Join(words, " ")
	}
	return strings.Join(words, "")
}

// spells reports whether typed has each letter of the secret in one of its forms (see formsOf), and has spaces only
// where the secret has a space or another non-letter.
func spells(typed string, secret []rune) bool {
	if len(secret) == 0 {
		return typed == ""
	}
	if !game.IsLetter(secret[0]) {
		return spells(strings.TrimPrefix(typed, " "), secret[1:])
	}
	for _, form := range formsOf(secret[0]) {
		rest, found := strings.CutPrefix(typed, form)
		if found && spells(rest, secret[1:]) {
			return true
		}
	}
	return false
}

// plainAlphabet has no accents, so folding to it gives the way to type a letter without them.
var plainAlphabet = game.English()

// formsOf lists the different ways to type a letter: ä, a and ae.
func formsOf(letter rune) []string {
	itself := string(letter)
	return slices.Compact([]string{itself, plainAlphabet.Fold(itself), plainAlphabet.WithDigraphs().Fold(itself)})
}
