package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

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
			"UTF-16LE, no BOM": encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), crlf),
			"UTF-16BE, no BOM": encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
			"UTF-32LE":         encode(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), clean),
			"gzip":             zip(t, clean),
			"padded gzip":      zip(t, clean) + strings.Repeat("\x00", 512),
			"joined gzips":     zip(t, clean[:3]) + zip(t, clean[3:]),
			"gzipped UTF-16":   zip(t, encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean)),
		} {
			got, warning := mustRead(t, "list", text)
			assert.Equal(t, want, got, name)
			assert.Empty(t, warning, name)
		}
	}
}

func TestWindows1252(t *testing.T) {
	for _, clean := range []string{germanText, strings.ToUpper(germanText), "niño\naño\nÁvila\n", "été\nà\ncœur\nl’île\n"} {
		want, _ := mustRead(t, "list", clean)
		got, warning := mustRead(t, "list", encode(t, charmap.Windows1252, clean))
		assert.Equal(t, want, got)
		assert.Contains(t, warning, "read as Windows-1252")
	}
}

func TestOtherLegacyEncodingsAreRefused(t *testing.T) {
	for _, c := range []struct {
		encoding encoding.Encoding
		text     string
	}{
		{charmap.Windows1251, russianText},
		{charmap.Windows1251, "дом\nчай\n"},
		{charmap.Windows1251, strings.Repeat("apple\n", 100) + "слово\n"},
		{charmap.KOI8R, russianText},
		{charmap.CodePage866, russianText},
		{charmap.Windows1253, "λόγος\nνερό\n"},
		{charmap.Windows1250, "mały\nksiążka\n"},
		{charmap.Macintosh, germanText},
		{charmap.CodePage850, germanText},
	} {
		_, err := words.Read(strings.NewReader(encode(t, c.encoding, c.text)), "old.txt", words.Options{})
		if assert.ErrorContains(t, err, "old.txt: line ", c.encoding) {
			assert.ErrorContains(t, err, "to UTF-8", c.encoding)
		}
	}
}
