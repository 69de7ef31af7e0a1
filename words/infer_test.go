package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

const (
	english = "abcdefghijklmnopqrstuvwxyz"
	russian = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
)

// madeUp returns n different words that start with prefix and go on in the given letters.
func madeUp(n int, prefix, letters string) string {
	digits := []rune(letters)
	var text strings.Builder
	for i := range n {
		text.WriteString(prefix)
		for rest := i + 1; rest > 0; rest /= len(digits) {
			text.WriteRune(digits[rest%len(digits)])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func TestAlphabetIsInferred(t *testing.T) {
	lines := strings.NewReplacer(" ", "\n").Replace
	plain := madeUp(3000, "zz", english)
	for _, c := range []struct{ name, text, letters, listed string }{
		{"three words", lines("cat dog owl"), english, "cat"},
		{"short English with strays", lines("apple house water café naïve jalapeño"), english, "jalapeno"},
		{"long English with strays", plain + lines("café Straße smørbrød"), english, "smorbrod"},
		{"a stray script", lines("apple house water слово"), english, "apple"},
		{"short German", lines("Hund Katze Haus Mädchen Café"), english + "äöüß", "mädchen"},
		{"long German", plain + madeUp(99, "äöüß", english) + "café", english + "äöüß", "cafe"},
		{"long Swiss German", plain + madeUp(99, "äöü", english), english + "äöü", "äöüb"},
		{"Spanish", lines("perro gato niño canción"), english + "ñ", "cancion"},
		{"Spanish without ñ", lines("perro gato canción"), english + "ñ", "cancion"},
		{"French", lines("chien garçon été forêt"), english + "çéê", "garçon"},
		{"short Russian", lines("дом чай за\u0301мок"), russian, "замок"},
		{"Russian with a stray", lines("дом чай слово окно email"), russian, "чай"},
		{"long Russian without ё", madeUp(3000, "й", "абвгд") + "ёж", strings.Replace(russian, "ё", "", 1), "еж"},
		{"Ukrainian", lines("їжак кіт"), "їжакіт", "їжак"},
		{"Greek", lines("λόγος ΝΕΡΟ"), "αβγδεζηθικλμνξοπρστυφχψω", "λογοσ"},
		{"Hindi", lines("पानी"), "पानी", "पानी"},
		{"Turkish", lines("Irmak kapı İncir ağaç"), english + "çğı", "ırmak"},
		{"Turkish capitals", lines("KAPI İNCİR DENİZ"), english + "ı", "kapı"},
		{"Turkish capitals without İ", lines("KAPI IŞIK BALIK"), english + "ış", "ışık"},
		{"English capitals", lines("İSTANBUL PARIS BERLIN MADRID LIMA"), english, "paris"},
		{"Romanian in both forms", lines("ţară țap şase șapte"), english + "ășț", "țară"},
		{"Romanian with cedillas", lines("ŢARĂ ŞI IARNA"), english + "ăşţ", "iarna"},
		{"Thai", "น\u0e49\u0e33", "น\u0e49\u0e33", "น\u0e49\u0e33"},
		{"pointed Hebrew", "ש\u05b8\u05c1לו\u05b9ם\nשלום", "שלום", "שלום"},
		{"Vietnamese", lines("việt mặt đường ơn " + strings.Join(strings.Split("àáảãạằắẳẵầấẩẫậèéẻẽẹềếểễìíỉĩịòóỏõọồốổ", ""), " ")), english + "ăâđêôơư", "viêt"},
		{"two scripts", lines("cat dog owl дом чай кот"), english + russian, "дом"},
	} {
		t.Run(c.name, func(t *testing.T) {
			want, err := game.NewAlphabet(c.letters)
			require.NoError(t, err)
			list, _ := mustRead(t, "list", c.text)
			assert.Equal(t, want.String(), list.Alphabet().String())
			assert.Contains(t, weightsOf(list), c.listed)
		})
	}
}

func TestTooManyLetters(t *testing.T) {
	var text strings.Builder
	for r := '一'; r < '一'+65; r++ {
		text.WriteString(string(r) + "\n")
	}
	_, err := words.Read(strings.NewReader(text.String()), "zh.txt", words.Options{})
	assert.ErrorContains(t, err, "zh.txt: the words use 65 different letters, and the limit is 64")
}

func TestRareLettersGiveWayToTheLimit(t *testing.T) {
	var letters []rune
	for r := '一'; r < '一'+game.MaxLetters+1; r++ {
		letters = append(letters, r)
	}
	list, warning := mustRead(t, "list", madeUp(3000, "", string(letters[1:]))+string(letters[0]))
	assert.Equal(t, string(letters[1:]), list.Alphabet().String())
	assert.Contains(t, warning, "skipped 1 entry with letters outside the alphabet")
}

func TestGivenAlphabet(t *testing.T) {
	for letters, want := range map[string]weights{
		english:       equal("grosse cafe"),
		english + "é": equal("grosse café cafe"),
		"acef":        equal("cafe"),
		russian:       equal("дом"),
	} {
		alphabet, err := game.NewAlphabet(letters)
		require.NoError(t, err)
		list, err := words.Read(strings.NewReader("Größe\ncafé\ncafe\nдом"), "list", words.Options{Alphabet: alphabet})
		require.NoError(t, err)
		assert.Equal(t, alphabet, list.Alphabet())
		assert.Equal(t, want, weightsOf(list))
	}
}
