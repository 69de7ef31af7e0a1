package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

const (
	germanText  = "größe\nhund\nmädchen\nstraße\ntür\n"
	russianText = "ёлка\nдом\nслово\nчай\n"
)

func TestEncodingsGiveTheCleanList(t *testing.T) {
	for _, clean := range []string{"apple\nbanana\n", germanText, russianText, "पानी\nघर\n", "น้ำ\nบ้าน\n", "ਪਾਣੀ\nਘਰ\n", "물고기\n집\n"} {
		want, _ := mustRead(t, "list", clean)
		crlf := strings.ReplaceAll(clean, "\n", "\r\n")
		for name, text := range map[string]string{
			"CRLF":             crlf,
			"CR":               strings.ReplaceAll(clean, "\n", "\r"),
			"no final newline": strings.TrimSpace(clean),
			"BOM":              "\ufeff" + clean,
			"joined BOM files": "\ufeff" + clean + "\ufeff" + clean,
			"DOS end mark":     crlf + "\x1a",
			"capitals":         strings.ToUpper(clean),
			"padding":          " \t" + strings.ReplaceAll(clean, "\n", " \u00a0\n\n\t "),
			"comments":         "# my words, 2024\n" + strings.ReplaceAll(clean, "\n", " # good\n#bad\n"),
			"decomposed":       norm.NFD.String(clean),
			"UTF-16LE":         encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
			"UTF-16BE":         encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
			"gzip":             zip(t, clean),
			"padded gzip":      zip(t, clean) + strings.Repeat("\x00", 512),
			"joined gzips":     zip(t, clean[:3]) + zip(t, clean[3:]),
			"gzipped UTF-16":   zip(t, encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean)),
		} {
			got, warning := mustRead(t, "list", text)
			assert.Equal(t, dictionaryOf(want), dictionaryOf(got), name)
			assert.Empty(t, warning, name)
		}
	}
}

func TestOtherEncodingsAreNamedAndNeverGuessed(t *testing.T) {
	for name, c := range map[string]struct {
		encoding encoding.Encoding
		text     string
	}{
		"windows-1252": {charmap.Windows1252, "il mare è calmo\nla città\n"},
		"Windows-1250": {charmap.Windows1250, "řeka\nčaj\n"},
		"cp1251":       {charmap.Windows1251, russianText},
		"koi8-r":       {charmap.KOI8R, russianText},
		"macintosh":    {charmap.Macintosh, germanText},
		"utf-16le":     {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), germanText},
	} {
		saved := encode(t, c.encoding, c.text)
		_, err := words.Read(strings.NewReader(saved), "old.txt", words.Options{})
		assert.Contains(t, []message.Code{"list_not_utf8", "list_is_binary"}, codeOf(err), name)

		want, _ := mustRead(t, "list", c.text)
		got, err := words.Read(strings.NewReader(saved), "old.txt", words.Options{Encoding: name})
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
	_, err := words.Read(strings.NewReader("a\nb\n"), "list", words.Options{Encoding: "klingon"})
	assert.ErrorContains(t, err, `the encoding "klingon" is not known`)
}
