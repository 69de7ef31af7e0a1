package offensive

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/internal/language/languages"
)

func spareNone(string, bool) bool { return false }

func filterOf(t *testing.T, code string) *Filter {
	filter, err := New(languages.Find(code), languages.Find(code).Alphabet)
	require.NoError(t, err)
	return filter
}

func TestMaskKeepsTheRestOfTheText(t *testing.T) {
	english := filterOf(t, "en")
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
		assert.Equal(t, want, english.Mask(text, spareNone))
	}
}

// Each word is model-labelled. Among the slurs are inflections and compounds that no list holds.
func TestEachLanguageSortsItsWords(t *testing.T) {
	for _, c := range []struct{ code, slurs, vulgar, ordinary string }{
		{"en", "nigger sandniggers niggaish faggoty wetbacks trannies retards", "fucking shitstorm cunts asses rapist dildos",
			"snigger niggardly niger raccoon spice japan pakistan retardant cocktail assassin grape therapist scunthorpe smartwatch"},
		{"de", "Neger Buschnegern Kanaken Schwuchteln nigger", "Scheiße Arschlöcher ficken", "Ansporn Staatsexamen Rosette Barsch Mongolei"},
		{"es", "maricón sudacas negrata", "putas gilipollas coño", "negro cono martillo computadora disputa mariquita"},
		{"fr", "nègres bougnoule pédé youpins", "putain enculés merde", "pédale vinaigre dispute pédestre violon conte"},
		{"it", "negro froci terroni", "cazzo stronzate vaffanculo", "nero finocchio pesce regina terreno"},
		{"nl", "negers spleetogen geitenneuker", "klootzak neuken hoeren", "negeren negen pot schatje geïllustreerd hoera"},
		{"pl", "czarnuchów ciota ciapaty", "kurwa spierdalaj gówno", "ciotka jajko odporny sukienka żyd"},
		{"pt", "viado sapatão travecos", "caralho putas fodido", "cerveja comer aranha sapato viaduto computador"},
		{"ru", "жиды пидорасом черножопый хохлы", "хуёво заебал блядь", "жидкость скипидар хохлома укроп хлеб рубля страхует употреблять"},
	} {
		filter := filterOf(t, c.code)
		for word := range strings.FieldsSeq(c.slurs + " " + c.vulgar) {
			runes := []rune(word)
			assert.Equal(t, string(runes[0])+strings.Repeat("*", len(runes)-1), filter.Mask(word, spareNone))
			assert.True(t, filter.Unfit(word), word)
		}
		for word := range strings.FieldsSeq(c.ordinary) {
			assert.Equal(t, word, filter.Mask(word, spareNone))
			assert.False(t, filter.Unfit(word), word)
		}
	}
}

func TestPhrasesOfNaughtyWordsAreOffensive(t *testing.T) {
	english := filterOf(t, "en")
	assert.True(t, english.Unfit("a Booty Call"))
	assert.False(t, english.Unfit("a phone call"))
}

func TestSensitiveWordsAreShownButNotDrawn(t *testing.T) {
	english := filterOf(t, "en")
	for _, text := range []string{"suicide", "hoe", "homosexual", "sperm whale"} {
		assert.Equal(t, text, english.Mask(text, spareNone))
		assert.True(t, english.Unfit(text), text)
	}
}
