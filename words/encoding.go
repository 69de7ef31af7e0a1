package words

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// decode turns a file's bytes into UTF-8 text whose lines end in \n.
func decode(data []byte, changes *report) (string, error) {
	if wide := wideEncoding(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
		if data = unifyLineEnds(data); bytes.Contains(data, []byte("\ufffd")) {
			return "", fmt.Errorf("line %d is not valid %s: the file is damaged or cut short",
				lineAt(data, bytes.Index(data, []byte("\ufffd"))), wide)
		}
	}
	data = bytes.TrimSuffix(unifyLineEnds(data), []byte("\x1a")) // the DOS end-of-file mark
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is a binary file, not a word list: save the words as UTF-8 text")
	}
	if !utf8.Valid(data) {
		if err := checkWindows1252(data); err != nil {
			return "", err
		}
		var err error
		if data, err = charmap.Windows1252.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
		changes.remark("is not UTF-8, and was read as Windows-1252")
	}
	return strings.TrimLeft(string(data), "\ufeff"), nil
}

// unifyLineEnds rewrites every kind of line end as \n, in place.
func unifyLineEnds(data []byte) []byte {
	if bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	out := data[:0]
	for i, c := range data {
		if c != '\r' {
			out = append(out, c)
		} else if i+1 == len(data) || data[i+1] != '\n' {
			out = append(out, '\n')
		}
	}
	return out
}

func lineAt(data []byte, offset int) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }

// wideEncoding recognises UTF-16 and UTF-32; for any other text it returns nil.
func wideEncoding(data []byte) encoding.Encoding {
	head := string(data[:min(len(data), 4<<10)])
	switch {
	case strings.HasPrefix(head, "\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case strings.HasPrefix(head, "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case strings.HasPrefix(head, "\xff\xfe"):
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	case strings.HasPrefix(head, "\xfe\xff"):
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	}
	// Without a mark: in UTF-16, most alphabets' letters have a high byte below the tab character, which
	// no 8-bit text holds.
	var low [2]int
	for i := range len(head) {
		if head[i] < '\t' {
			low[i%2]++
		}
	}
	switch most := len(head) / 4; {
	case low[1] > most && low[0] < low[1]/2:
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	case low[0] > most && low[1] < low[0]/2:
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	}
	return nil
}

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
