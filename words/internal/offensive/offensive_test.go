package offensive

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func TestMaskKeepsAllButSlurs(t *testing.T) {
	english := New("en", game.English())
	for text, want := range map[string]string{
		"Kike":                 "K***",
		"a kike's hat, kikes!": "a k***'s hat, k****!",
		"porch monkey":         "p**** m*****",
		"porch-monkeys":        "p****-m******",
		"porchmonkey":          "p**********",
		"my porch":             "my porch",
		"a chink in the armor": "a chink in the armor",
		"spic and span":        "spic and span",
		"":                     "",
	} {
		assert.Equal(t, want, english.Mask(text))
	}
}

// Each word is model-labelled. Among the slurs are inflections and compounds that no list holds.
func TestEachLanguageSortsItsWords(t *testing.T) {
	const latin = "abcdefghijklmnopqrstuvwxyz"
	for _, c := range []struct{ code, letters, slurs, vulgar, ordinary string }{
		{"en", latin, "nigger sandniggers niggaish faggoty wetbacks trannies retards", "fucking shitstorm cunts asses rapist dildos",
			"snigger niggardly niger raccoon spice japan pakistan retardant cocktail assassin grape therapist scunthorpe smartwatch"},
		{"de", latin + "äöü", "Neger Buschnegern Kanaken Schwuchteln nigger", "Scheiße Arschlöcher ficken", "Ansporn Staatsexamen Rosette Barsch Mongolei"},
		{"es", latin + "ñ", "maricón sudacas negrata", "putas gilipollas coño", "negro cono martillo computadora disputa mariquita"},
		{"fr", latin, "nègres bougnoule pédé youpins", "putain enculés merde", "pédale vinaigre dispute pédestre violon conte"},
		{"it", latin, "negro froci terroni", "cazzo stronzate vaffanculo", "nero finocchio pesce regina terreno"},
		{"nl", latin, "negers spleetogen geitenneuker", "klootzak neuken hoeren", "negeren negen pot schatje geïllustreerd hoera"},
		{"pl", latin + "ąćęłńóśźż", "czarnuchów ciota ciapaty", "kurwa spierdalaj gówno", "ciotka jajko odporny sukienka żyd"},
		{"pt", latin, "viado sapatão travecos", "caralho putas fodido", "cerveja comer aranha sapato viaduto computador"},
		{"ru", "абвгдежзийклмнопрстуфхцчшщъыьэюя", "жиды пидорасом черножопый хохлы", "хуёво заебал блядь", "жидкость скипидар хохлома укроп хлеб рубля страхует употреблять"},
	} {
		alphabet, err := game.NewAlphabet(c.letters)
		require.NoError(t, err)
		require.True(t, Known(c.code))
		filter := New(c.code, alphabet)
		for word := range strings.FieldsSeq(c.slurs) {
			runes := []rune(word)
			assert.Equal(t, string(runes[0])+strings.Repeat("*", len(runes)-1), filter.Mask(word))
			assert.True(t, filter.Offensive(word), word)
		}
		for word := range strings.FieldsSeq(c.vulgar) {
			assert.Equal(t, word, filter.Mask(word))
			assert.True(t, filter.Offensive(word), word)
		}
		for word := range strings.FieldsSeq(c.ordinary) {
			assert.Equal(t, word, filter.Mask(word))
			assert.False(t, filter.Offensive(word), word)
		}
	}
	assert.False(t, Known("xx"))
}

func TestPhrasesOfNaughtyWordsAreOffensive(t *testing.T) {
	english := New("en", game.English())
	assert.True(t, english.Offensive("a Booty Call"))
	assert.False(t, english.Offensive("a phone call"))
}
