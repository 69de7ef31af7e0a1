package words_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/hangman/hangman/words"
)

// inFolder writes files to a new folder, and makes that the working one.
func inFolder(t *testing.T, files map[string]string) {
	folder := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	t.Chdir(folder)
}

func TestHunspellHonoursItsAffixFile(t *testing.T) {
	for _, c := range []struct{ name, aff, dic, want string }{
		{"fields after a tab", "SET UTF-8", "2\nfig\t[CAT=nc]\nplum/p\t12\n", "fig plum"},
		{"one-byte flags", "FORBIDDENWORD !\nNEEDAFFIX \xe9\nONLYINCOMPOUND c", "4\nfig/S\nfigg/S!\nplu/\xe9S\nth/c\tpo:c\n", "fig"},
		{"long flags", "FLAG long\nFORBIDDENWORD Fw", "2\nfig/aFwb\nfigg/ZaFw\n", "fig"},
		{"numbered flags", "FLAG num\nNEEDAFFIX 7", "2\nfig/17,70\nplu/3,7\n", "fig"},
		{"UTF-8 flags", "FLAG UTF-8\nNEEDAFFIX é", "2\nfig/è\nplu/aé\n", "fig"},
		{"empty affixes", "NEEDAFFIX !\nSFX S Y 1\nSFX S 0 0 [^x]\nSFX T Y 1\nSFX T 0 0/! .", "3\nfig/S!\nfix/S!\nplu/T!\n", "fig"},
		{"aliases", "AF 2\nAF ab # 1\nAF aw # 2\nFORBIDDENWORD w", "2\nfig/1\nfigg/2\n", "fig"},
		{"Lithuanian", "SET ISO8859-13", encode(t, charmap.ISO8859_13, "2\nšuo/N\nžąsis\n"), "šuo žąsis"},
		{"Polish", "SET ISO8859-2\r\n", encode(t, charmap.ISO8859_2, "2\r\nmały/N\r\nksiążka\r\n"), "mały książka"},
		{"Russian", "SET microsoft-cp1251", encode(t, charmap.Windows1251, "2\nдом/N\nчай\n"), "дом чай"},
		{"a flag of two bytes", "SET UTF-8\nNEEDAFFIX ¤", "3\nfig/A\nplu/A¤\nlime/£\n", "fig lime"},
	} {
		t.Run(c.name, func(t *testing.T) {
			inFolder(t, map[string]string{"xx.aff": c.aff, "xx.dic": c.dic})
			list, err := words.ReadFile("xx.dic", words.Options{})
			require.NoError(t, err)
			assert.Equal(t, equal(c.want), weightsOf(list))

			file, err := os.Open("xx.dic")
			require.NoError(t, err)
			defer file.Close()
			secrets, err := words.ReadSecrets(file, "xx.dic", words.Options{})
			require.NoError(t, err)
			assert.Len(t, secrets, list.Len())
		})
	}
}

func TestHunspellMessages(t *testing.T) {
	inFolder(t, map[string]string{"a.aff": "FORBIDDENWORD !", "a.dic": "2\nfig\nfigg/!", "b.aff": "SET ISCII-DEVANAGARI", "b.dic": "1\nfig"})
	var warning string
	_, err := words.ReadFile("a.dic", words.Options{Warn: func(line string) { warning = line }})
	require.NoError(t, err)
	assert.Equal(t, `a.dic: skipped 1 entry that the .aff file forbids or allows only as part of a word ("figg")`, warning)

	_, err = words.ReadFile("b.dic", words.Options{})
	assert.ErrorContains(t, err, `b.dic: the encoding "ISCII-DEVANAGARI" is not known`)
}

func TestReadFiles(t *testing.T) {
	inFolder(t, map[string]string{"counted": "word,count\nfig,900\nplum,50\npear,2", "plain": "lime\nsea kale\npear", "numbers": "12\n34"})
	var warnings []string
	list, err := words.ReadFiles([]string{"counted", "plain"}, words.Options{Warn: func(line string) { warnings = append(warnings, line) }})
	require.NoError(t, err)
	assert.Equal(t, weights{"fig": 900, "plum": 50, "pear": 50, "lime": 50, "sea": 50, "kale": 50}, weightsOf(list))
	assert.Equal(t, []words.Phrase{{Text: "sea kale", Weight: 50}}, list.Phrases())
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "plain: has no counts")

	_, err = words.ReadFiles([]string{"plain", "numbers"}, words.Options{})
	assert.ErrorContains(t, err, "numbers: there is no usable word")
	_, err = words.ReadFiles([]string{"plain", "absent"}, words.Options{})
	assert.ErrorIs(t, err, os.ErrNotExist)
}
