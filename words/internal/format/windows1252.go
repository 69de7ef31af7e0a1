package format

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// checkWindows1252 refuses text that is not UTF-8 unless it reads as Western European words. Any bytes
// decode as Windows-1252, so Russian in Windows-1251 would otherwise become a list like "ñëîâî".
func checkWindows1252(data []byte) error {
	const maxAccentRun = 4 // accented letters in a row; "äöüß" is the most that anyone types

	var accented, amongPlain, run int
	firstInvalid, firstUTF8, suspect := -1, -1, -1
	first := func(at *int, i int) {
		if *at < 0 {
			*at = i
		}
	}
	for i, next := 0, 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			run = 0
			continue
		}
		if i >= next {
			r, size := utf8.DecodeRune(data[i:])
			if next = i + size; size == 1 {
				first(&firstInvalid, i)
			} else if r < 0x180 || unicode.In(r, unicode.Cyrillic, unicode.Greek, unicode.Punct) || r == '\ufeff' {
				first(&firstUTF8, i)
			}
		}
		before, after := byteAt(data, i-1), byteAt(data, i+1)
		r := charmap.Windows1252.DecodeByte(data[i])
		if unicode.IsLetter(r) {
			accented++
			if run++; isASCIILetter(before) || isASCIILetter(after) {
				amongPlain++
			}
		}
		if run > maxAccentRun || misplaced(before, r, after) {
			first(&suspect, i)
		}
	}
	if firstUTF8 >= 0 {
		return fmt.Errorf("line %d is not UTF-8, though line %d seems to be: the file is damaged, mixes encodings or "+
			"is in an old one such as Windows-1251; convert it to UTF-8", lineAt(data, firstInvalid), lineAt(data, firstUTF8))
	}
	if suspect >= 0 || 2*amongPlain < accented {
		return fmt.Errorf("line %d is neither UTF-8 nor Western European (Windows-1252) text: "+
			"convert the file to UTF-8, for example with iconv -f WINDOWS-1251 -t UTF-8, naming its real encoding",
			lineAt(data, max(suspect, firstInvalid)))
	}
	return nil
}

// misplaced reports whether the non-ASCII character r would be out of place between its neighbours in
// Western European text. That is how Mac, DOS and Central European letters look in Windows-1252.
func misplaced(before byte, r rune, after byte) bool {
	switch {
	case r == utf8.RuneError || unicode.IsControl(r):
		return true
	case unicode.IsUpper(r):
		return 'a' <= before && before <= 'z'
	case unicode.IsLower(r) || strings.ContainsRune("’´‘–—…·\u00a0\u00ad", r):
		return false
	}
	// Quotation marks and the like stand at the edge of a word, and other symbols apart from it.
	return isASCIILetter(before) && (isASCIILetter(after) || !strings.ContainsRune("“”«»®™°", r))
}

func byteAt(data []byte, i int) byte {
	if i < 0 || i >= len(data) {
		return '\n'
	}
	return data[i]
}

func isASCIILetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
