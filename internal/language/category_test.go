package language

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/meaning"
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

// weightIn returns a secret's share of the first source that some texts give.
func weightIn(l *Language, told Told, secret string) (share float64) {
	total := 0.0
	for _, s := range l.Understand(told).Likely[0].Secrets {
		total += s.Weight
		if l.List.Alphabet().Fold(s.Text) == l.List.Alphabet().Fold(secret) {
			share += s.Weight
		}
	}
	return share / total
}

func TestEachLanguageUnderstandsCategoriesAndClues(t *testing.T) {
	// Each case is the names of one category, or a clue after a ?; then a secret that it points to, and one that it does not.
	for code, cases := range map[string][][3]string{
		"en": {
			{"fruit|Fruits|fruitAndVeg", "cherry", "hammer"}, {"capital cities|Capital-City", "paris", "apple"}, {"knife|knives", "dagger", "dog"},
			{"outer space", "comet", "dog"}, {"Marvel|Marvel villains", "thanos", "rain"}, {"Food & Drink", "pizza", "dog"}, {"Pokémon|pokemon", "eevee", "cat"},
			{"?World's largest rodent", "capybara", "elephant"}, {"?Film in which a cub named Simba grows up", "the lion king", "toy story"},
		},
		"de": {{"Hauptstädte|Hauptstadt", "berlin", "hund"}, {"Fisch|Fische", "forelle", "hund"}, {"?Ein Tier mit einem Rüssel", "elefant", "hammer"}},
		"es": {{"pez|peces", "trucha", "perro"}, {"aves|birds", "pato", "perro"}, {"?Capital de Francia", "paris", "perro"}},
		"fr": {{"fromage|fromages", "camembert", "chien"}, {"animal|animaux|animauxRares", "tigre", "marteau"}, {"?Le roi de la savane", "lion", "table"}},
		"it": {{"pesce|pesci", "trota", "martello"}, {"?Frutto giallo e aspro", "limone", "cane"}},
		"nl": {{"vis|vissen", "forel", "hamer"}, {"?Een dier met een slurf", "olifant", "hamer"}},
		"pl": {{"zwierzę|zwierzęta", "pies", "młotek"}, {"?Stolica Francji", "paryż", "pies"}},
		"pt": {{"móvel|móveis", "cadeira", "gato"}, {"?O rei da selva", "leão", "mesa"}},
		"ru": {{"рыба|рыбы", "форель", "молоток"}, {"птицы|birds", "утка", "молоток"}, {"?Столица Франции", "париж", "молоток"}},
	} {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			l := builtinLanguage(t, code)
			for _, c := range cases {
				for text := range strings.SplitSeq(c[0], "|") {
					told := Told{Category: text}
					if clue, isClue := strings.CutPrefix(text, "?"); isClue {
						told = Told{Clue: clue}
					}
					assert.Greater(t, weightIn(l, told, c[1]), 10*weightIn(l, told, c[2]), text)
				}
			}
			usual := l.Categories()
			assert.Len(t, usual, len(l.usual()))
			assert.Equal(t, usual, languages.Categories(code), "run make categories")
			for _, c := range usual {
				assert.NotEmpty(t, c.Examples, c.Name)
			}
			for _, other := range l.OtherAlphabets {
				_, err := game.NewAlphabet(other.Letters)
				assert.NoError(t, err)
			}
		})
	}
}

func TestEachCollectionIsNamedByItsOwnName(t *testing.T) {
	for _, code := range languages.Codes() {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			x := builtinLanguage(t, code).Meanings()
			for id, kind := range x.Kinds {
				assert.Contains(t, x.Parse(kind.Name).Kinds(), meaning.KindID(id), kind.Name)
			}
		})
	}
}

func TestOnlyATextThatIsTooLongIsRefused(t *testing.T) {
	assert.NoError(t, Told{strings.Repeat("é", MaxCategoryLength), strings.Repeat("é", MaxClueLength)}.Check())
	assert.ErrorIs(t, Told{Category: strings.Repeat("a", MaxCategoryLength+1)}.Check(), ErrCategory)
	assert.ErrorIs(t, Told{Clue: strings.Repeat("a", MaxClueLength+1)}.Check(), ErrClue)

	u := builtinLanguage(t, "en").Understand(Told{"?", "xqzzy"})
	assert.Equal(t, Understanding{Category: game.Category{Name: "?", Examples: []string{}, Reading: game.Unread}}, u)
}

func TestAListOfOnesOwnHasTheCategoriesAndCluesOfItsFile(t *testing.T) {
	file := "word,category,clue\npájaro,Zoo,It flies.\nsea lion,zoo,It swims.\nfig,Food,\n"
	list, err := words.Read(strings.NewReader(file), "list.csv", words.Options{Alphabet: game.English()})
	require.NoError(t, err)
	l, err := Of(list)
	require.NoError(t, err)
	assert.Equal(t, []string{"pájaro", "sea lion"}, l.Understand(Told{Category: "ZOO"}).Category.Examples)
	assert.Equal(t, 1.0, weightIn(l, Told{Clue: "it swims"}, "sea lion"))
	assert.Len(t, l.Categories(), 2)
	assert.Empty(t, l.Understand(Told{"animals", "It barks."}).Likely)
	_, err = l.OwnCategory("fod")
	assert.ErrorIs(t, err, ErrCategory)
	assert.ErrorContains(t, err, "nearest are Food, Zoo")
}

func TestWordsAreSpelledAsPeopleWriteThem(t *testing.T) {
	for code, texts := range map[string]string{
		"en": "Paris|apple|New York|the cat|Thanos|The Lion King|friends|cars", "de": "Fußball|Wasser|großen|gehen|der Hund",
		"es": "pingüino|cigüeña|el león", "fr": "école|l'été", "ru": "Москва",
	} {
		l := builtinLanguage(t, code)
		for text := range strings.SplitSeq(texts, "|") {
			assert.Equal(t, text, l.Spell(l.List.Alphabet().Fold(text)))
		}
	}
}

func TestOtherAlphabetKeepAllThatIsKnown(t *testing.T) {
	german := builtinLanguage(t, "de")
	alphabet, err := game.NewAlphabet("a-zß")
	require.NoError(t, err)
	list, err := InAlphabet(german.List, alphabet)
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
	assert.Positive(t, weightIn(l, Told{Category: "Vögel"}, "moewe"))
	assert.NotNil(t, l.Ngrams(lexicon.Collocations, []int{3, 4}))

	_, err = InAlphabet(builtinLanguage(t, "ru").List, game.English())
	assert.ErrorIs(t, err, ErrAlphabet)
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

func TestNoTextLeadsToObsceneWordsOrTheirCompany(t *testing.T) {
	l := builtinLanguage(t, "en")
	for _, text := range []string{"Asians", "hot teen movies", "a rude word for a woman", "porn"} {
		for _, told := range []Told{{Category: text}, {Clue: text}} {
			for _, likely := range l.Understand(told).Likely {
				for _, secret := range likely.Secrets {
					require.Equal(t, secret.Text, l.List.Mask(secret.Text), text)
					require.NotContains(t, []string{"babes", "foreplay", "foreskin"}, secret.Text, text)
				}
			}
		}
	}
}
