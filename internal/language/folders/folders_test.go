package folders

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{"de": "de", " FR ": "fr", "pt-BR": "pt", "ru_RU.UTF-8": "ru", "polish": "pl", "español": "es"} {
		code, err := languages.Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, code)
	}
	for _, text := range []string{"", "-", "xx", "d"} {
		_, err := languages.Parse(text)
		assert.ErrorContains(t, err, "choose from en, de, es, fr, it, nl, pl, pt, ru")
	}
	_, err := Load("xx")
	assert.ErrorContains(t, err, `"xx" is not a built-in language`)
}

func TestEachListIsItsLanguages(t *testing.T) {
	// As written, and as played.
	samples := map[string]string{
		"en": "café cafe",
		"de": "Straße strasse Bär bär",
		"es": "niño niño pingüino pinguino",
		"fr": "élève eleve cœur coeur",
		"it": "città citta dell dell",
		"nl": "IJsbeer ijsbeer België belgie",
		"pl": "Żółw żółw",
		"pt": "coração coracao",
		"ru": "Ёжик ежик чай чай",
	}
	for _, code := range languages.Codes() {
		list, err := Load(code)
		require.NoError(t, err)
		alphabet := list.Alphabet()
		assert.Equal(t, code, list.Language())
		assert.Equal(t, languages.Find(code).Alphabet, alphabet)
		assert.InDelta(t, 250_000, list.Len(), 35_000, code)
		assert.Equal(t, hashOf(list), list.Hash(), "%s: the stored hash", code)

		pairs := strings.Fields(samples[code])
		require.NotEmpty(t, pairs, code)
		for i := 0; i < len(pairs); i += 2 {
			assert.Equal(t, pairs[i+1], alphabet.Fold(pairs[i]))
			assert.True(t, list.Contains(lettersOf(alphabet, pairs[i+1])), pairs[i+1])
		}
		if code != languages.English {
			assert.False(t, list.Contains(lettersOf(alphabet, "which")), code)
		}
	}
}

func hashOf(list *words.List) string {
	hash := sha256.New()
	for i := range list.Len() {
		hash.Write([]byte(list.Alphabet().Spell(list.Word(i)) + "\n"))
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func lettersOf(alphabet game.Alphabet, word string) []game.Letter {
	var letters []game.Letter
	for _, r := range word {
		letter, _ := alphabet.Letter(r)
		letters = append(letters, letter)
	}
	return letters
}

func TestTheTableListsEveryFolder(t *testing.T) {
	entries, err := filepath.Glob("../../../words/lang/*/*.go")
	require.NoError(t, err)
	require.Len(t, languages.Codes(), len(entries))
	for _, code := range languages.Codes() {
		notice, err := fs.ReadFile(languages.Folder(code), "NOTICE")
		require.NoError(t, err, "the table lacks %s", code)
		assert.Contains(t, words.Notices(), string(notice))
	}
}

func TestOpenRefusesADamagedFolder(t *testing.T) {
	read := func(code, name string) []byte {
		data, err := fs.ReadFile(languages.Folder(code), name)
		require.NoError(t, err)
		return data
	}
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"list.bin", read("de", "list.bin")[:1000], "cut short"},
		{"list.bin", []byte("<html>Not found</html>"), "not a packed word list"},
		{"list.bin", read("en", "list.bin"), "made for another language"},
		{"language.yaml", []byte("alfabet: a-z"), "field alfabet not found"},
		{"naughty-words.json", []byte("<html>"), "the offensive words of German"},
	} {
		folder := fstest.MapFS{}
		for _, name := range []string{"language.yaml", "list.bin", "offensive.txt", "naughty-words.json"} {
			folder[name] = &fstest.MapFile{Data: read("de", name)}
		}
		folder[c.name].Data = c.data
		_, err := words.Open(folder)
		assert.ErrorContains(t, err, c.want)
	}
}
