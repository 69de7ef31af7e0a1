package language

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/words"
)

func builtinLanguage(t *testing.T, code string) *Language {
	list, err := folders.Load(code)
	require.NoError(t, err)
	l, err := Of(list)
	require.NoError(t, err)
	require.True(t, l.HasUsage(), "run make lexicons")
	return l
}

func weightIn(c *Category, text string) float64 {
	i := slices.IndexFunc(c.Members, func(m words.Phrase) bool { return m.Text == text })
	if i < 0 {
		return 0
	}
	return c.Members[i].Weight
}

func TestEachLanguageUnderstandsItsNouns(t *testing.T) {
	// Each case is the names of one category, a member, and a word that is none.
	for code, cases := range map[string][][3]string{
		"en": {{"fruit|Fruits", "cherry", "hammer"}, {"capital cities|Capital-City", "paris", "apple"}, {"knife|knives", "dagger", "dog"}, {"outer space", "comet", "dog"}},
		"de": {{"Hauptstädte|Hauptstadt", "berlin", "hund"}, {"Fisch|Fische", "forelle", "hund"}},
		"es": {{"pez|peces", "trucha", "perro"}, {"aves|birds", "pato", "perro"}},
		"fr": {{"fromage|fromages", "camembert", "chien"}, {"animal|animaux", "chien", "marteau"}},
		"it": {{"pesce|pesci", "trota", "martello"}},
		"nl": {{"vis|vissen", "forel", "hamer"}},
		"pl": {{"zwierzę|zwierzęta", "pies", "młotek"}},
		"pt": {{"móvel|móveis", "cadeira", "gato"}},
		"ru": {{"рыба|рыбы", "форель", "молоток"}, {"птицы|birds", "утка", "молоток"}},
	} {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			l := builtinLanguage(t, code)
			for _, c := range cases {
				for name := range strings.SplitSeq(c[0], "|") {
					category, err := l.Category(name)
					require.NoError(t, err)
					assert.Greater(t, weightIn(category, c[1]), 10*weightIn(category, c[2]), name)
				}
			}
			assert.Greater(t, len(l.Categories()), 45)
			assert.Equal(t, l.Categories(), languages.Categories(code), "run make categories")
			for _, keyboard := range l.Keyboards {
				_, err := game.NewAlphabet(keyboard.Letters)
				assert.NoError(t, err)
			}
		})
	}
}

func TestAnUnknownCategoryNamesTheNearest(t *testing.T) {
	l := builtinLanguage(t, "en")
	for text, want := range map[string]string{"vegtables": "nearest are vegetables", "?": "is not known", strings.Repeat("a", 101): "more than 100"} {
		_, err := l.Category(text)
		assert.ErrorIs(t, err, ErrCategory)
		assert.ErrorContains(t, err, want)
	}
}

func TestAListOfOnesOwnHasTheCategoriesOfItsFile(t *testing.T) {
	list, err := words.Read(strings.NewReader("word,category\npájaro,Zoo\nsea lion,zoo\nfig,Food\n"), "list.csv", words.Options{Alphabet: game.English()})
	require.NoError(t, err)
	l, err := Of(list)
	require.NoError(t, err)
	c, err := l.Category("ZOO")
	require.NoError(t, err)
	assert.Equal(t, []string{"pájaro", "sea lion"}, c.Examples)
	assert.Len(t, l.Categories(), 2)
	_, err = l.Category("animals")
	assert.ErrorIs(t, err, ErrCategory)
}

func TestWordsAreSpelledAsPeopleWriteThem(t *testing.T) {
	for code, texts := range map[string]string{
		"en": "Paris|apple|New York|the cat", "de": "Fußball|Wasser|großen|gehen|der Hund",
		"es": "pingüino|cigüeña|el león", "fr": "école|l'été", "ru": "Москва",
	} {
		l := builtinLanguage(t, code)
		for text := range strings.SplitSeq(texts, "|") {
			assert.Equal(t, text, l.Spell(l.List.Alphabet().Fold(text)))
		}
	}
}

func TestOtherKeysKeepAllThatIsKnown(t *testing.T) {
	german := builtinLanguage(t, "de")
	keys, err := game.NewAlphabet("a-zß")
	require.NoError(t, err)
	list, err := OnKeys(german.List, keys)
	require.NoError(t, err)
	l, err := Of(list)
	require.NoError(t, err)

	chance := func(l *Language, written string) float32 {
		word := lexicon.Symbols(l.List.Alphabet(), l.List.Alphabet().Fold(written))
		row, found := l.Vocabulary(len(word)).Find(word)
		require.True(t, found, written)
		return l.Alone.Chances(len(word))[row]
	}
	for played, written := range map[string]string{"fußball": "Fußball", "schildkroete": "Schildkröte", "wasser": "Wasser"} {
		assert.Equal(t, played, list.Alphabet().Fold(written))
		assert.Equal(t, written, l.Spell(played))
		assert.InEpsilon(t, chance(german, written), chance(l, written), 0.1)
	}
	animals, err := l.Category("Vögel")
	require.NoError(t, err)
	assert.Positive(t, weightIn(animals, "moewe"))
	assert.NotNil(t, l.Ngrams(lexicon.Collocations, []int{3, 4}))

	_, err = OnKeys(builtinLanguage(t, "ru").List, game.English())
	assert.ErrorIs(t, err, ErrKeys)
}

// BenchmarkManyCategories must take about ten times as long for ten times the rows.
func BenchmarkManyCategories(b *testing.B) {
	for _, rows := range []int{5_000, 50_000} {
		file := []string{"word,category"}
		for i := range rows {
			word := strings.Map(func(digit rune) rune { return 'a' + digit - '0' }, strconv.Itoa(i))
			file = append(file, word+",topic "+strconv.Itoa(i/5))
		}
		list, err := words.Read(strings.NewReader(strings.Join(file, "\n")), "list.csv", words.Options{})
		require.NoError(b, err)
		b.Run(strconv.Itoa(rows), func(b *testing.B) {
			for b.Loop() {
				l, err := Of(list)
				require.NoError(b, err)
				require.Len(b, l.Categories(), rows/5)
			}
		})
	}
}
