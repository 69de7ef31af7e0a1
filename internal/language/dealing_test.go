package language

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/words"
)

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !game.IsLetter(r) })
}

// giveaway returns a word of a folded clue that holds the secret's stem, or is a part of its compound.
func giveaway(secret, clue string) string {
	const minStem, maxEnding = 4, 2
	parts := wordsOf(secret)
	for _, part := range parts {
		letters := []rune(part)
		if len(letters) < minStem && len(parts) > 1 {
			continue // such as "de"
		}
		stem := string(letters[:max(min(minStem, len(letters)), len(letters)-maxEnding)])
		for _, word := range wordsOf(clue) {
			length := utf8.RuneCountInString(word)
			holdsStem := len(letters) >= minStem && strings.Contains(word, stem)
			isInflection := strings.HasPrefix(word, stem) && length <= len(letters)+maxEnding
			isPart := length >= minStem && (strings.HasPrefix(part, word) || strings.HasSuffix(part, word))
			if holdsStem || isInflection || isPart {
				return word
			}
		}
	}
	return ""
}

func TestGiveaway(t *testing.T) {
	for _, c := range [][3]string{
		{"baker", "she bakes bread", "bakes"}, {"cat", "cats purr", "cats"}, {"snowman", "made of snow", "snow"},
		{"sea lion", "no lions", "lions"}, {"cat", "it catches mice", ""},
	} {
		assert.Equal(t, c[2], giveaway(c[0], c[1]), c[0])
	}
}

var sentence = regexp.MustCompile(`^\P{Ll}.{8,98}\.$`)

func checkRow(t *testing.T, l *Language, row words.Entry) {
	t.Helper()
	alphabet := l.List.Alphabet()
	for _, part := range wordsOf(row.Secret) {
		word := lexicon.Symbols(alphabet, part)
		_, known := l.Vocabulary(len(word)).Find(word)
		assert.True(t, known, "%s is not known to the language", row.Text)
	}
	assert.GreaterOrEqual(t, utf8.RuneCountInString(row.Secret), 3, row.Text)
	assert.False(t, l.List.Offensive(row.Text), "%s is offensive or sensitive", row.Text)
	// A game with only a–z would play the Spanish "año" as another word.
	assert.False(t, l.List.Offensive(game.English().Fold(row.Text)), "%s is offensive or sensitive without its accents", row.Text)
	assert.False(t, l.List.Offensive(row.Clue), "the clue of %s is offensive or sensitive", row.Text)
	assert.Regexp(t, sentence, row.Clue, row.Text)
	assert.Empty(t, giveaway(row.Secret, alphabet.Fold(row.Clue)), "the clue of %s gives it away", row.Text)
	assert.Contains(t, []string{"easy", "normal", "hard"}, row.Level, row.Text)
	assert.NotEmpty(t, row.Categories, row.Text)
	assert.False(t, l.HasName(row.Categories, row.Text), "%s is the name of its category", row.Text)
}

func TestEveryDeckKeepsTheRules(t *testing.T) {
	for _, code := range languages.Codes() {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			l := builtinLanguage(t, code)
			rows, err := l.Deck("")
			require.NoError(t, err)
			file, err := fs.ReadFile(l.List.Folder(), DeckFile)
			require.NoError(t, err)
			assert.Equal(t, strings.Count(string(file), "\n")-1, len(rows), "the reader skipped a row")
			assert.GreaterOrEqual(t, len(rows), 900)

			seen, levels := map[string]bool{}, map[string]map[string]int{}
			for _, row := range rows {
				checkRow(t, l, row)
				for _, unique := range []string{strings.Join(wordsOf(row.Secret), ""), row.Clue} {
					assert.False(t, seen[unique], "%s is repeated", unique)
					seen[unique] = true
				}
				for _, category := range row.Categories {
					if levels[category] == nil {
						levels[category] = map[string]int{}
					}
					levels[category][row.Level]++
				}
			}
			assert.GreaterOrEqual(t, len(levels), 30)
			for name, count := range levels {
				assert.GreaterOrEqual(t, min(count["easy"], count["normal"], count["hard"]), 5, "%s has %v", name, count)
				usual := slices.IndexFunc(languages.Categories(code), func(c game.Category) bool { return c.Name == name })
				require.GreaterOrEqual(t, usual, 0, "%s is not a usual category", name)
				assert.Equal(t, count["easy"]+count["normal"]+count["hard"], languages.Categories(code)[usual].Picks, "run make categories")
			}
		})
	}
}

func TestACategoryThatTheDeckLacksNamesTheNearestThatItHas(t *testing.T) {
	l := builtinLanguage(t, "en")
	for text, want := range map[string]string{"vegtables": "vegetables", "mammals": "animals", "people": "family, jobs"} {
		_, err := l.Deck(text)
		assert.ErrorIs(t, err, ErrCategory)
		assert.ErrorContains(t, err, "its nearest categories are "+want)
	}
}

func TestExamplesAreFromTheDeckOrScreened(t *testing.T) {
	l := builtinLanguage(t, "en")
	examples := func(name string) []string { return l.Understand(Told{Category: name}).Category.Examples }
	var birds []string
	for _, row := range l.deck()["birds"] {
		birds = append(birds, row.Text)
	}
	assert.Len(t, examples("birds"), shownExamples)
	assert.Subset(t, birds, examples("birds"))
	assert.Contains(t, examples("rivers"), "Nile")
	assert.Contains(t, examples("Indian cities"), "Mumbai")
	assert.Contains(t, examples("French painters"), "Claude Monet")
	for _, name := range []string{"genitals", "excrement", "porn", "stupid painters", "terrorist countries"} {
		assert.Empty(t, examples(name), name)
	}
}
