package language

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
)

func TestAt(t *testing.T) {
	// Each pattern's blanks are the word in question.
	for _, c := range []struct{ language, pattern, usual, odd string }{
		{"fr", "_'eau", "l", "a"},
		{"fr", "_____’a", "jusqu", "table"},
		{"fr", "l'___", "eau", "des"},
		{"fr", "l'_____", "homme", "femme"},
		{"fr", "il _ a", "y", "l"},
		{"fr", "dit '___'", "des", ""},
		{"it", "____'anno", "dell", "casa"},
		{"it", "un __' di", "po", ""},
		{"nl", "'_ morgens", "s", "u"},
		{"nl", "____'s", "foto", ""},
		{"de", "geht'_", "s", "e"},
		{"en", "_'eau", "a", ""},
	} {
		start := len([]rune(c.pattern[:strings.Index(c.pattern, "_")]))
		rules, err := readRules(languages.Folder(c.language))
		require.NoError(t, err)
		factor := rules.Elision.At(game.English(), []rune(c.pattern), start, start+len(c.usual))
		if c.odd == "" {
			assert.True(t, factor == nil || factor(letters(c.usual)) == 1, c.pattern)
			continue
		}
		assert.Equal(t, 1.0, factor(letters(c.usual)), c.pattern)
		assert.Equal(t, ruleBreakerFactor, factor(letters(c.odd)), c.pattern)
	}
}

func letters(text string) (word []game.Letter) {
	for _, r := range text {
		word = append(word, game.Letter(r-'a'))
	}
	return word
}
