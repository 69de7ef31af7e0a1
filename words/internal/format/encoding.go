package format

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/hangman/hangman/words/internal/notes"
)

// decode turns a file's bytes into UTF-8 text whose lines end in \n. If they are not Unicode, they
// are in the declared encoding; if that is nil, Windows-1252 is tried.
func decode(data []byte, declared encoding.Encoding, n *notes.Notes) (string, error) {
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
		if declared == nil {
			if err := checkWindows1252(data); err != nil {
				return "", err
			}
			declared = charmap.Windows1252
			n.Remarkf("is not UTF-8, and was read as Windows-1252")
		}
		var err error
		if data, err = declared.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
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
	switch {
	case isUTF16(head, 1):
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	case isUTF16(head, 0):
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	}
	return nil
}

// isUTF16 recognises UTF-16 without a mark, given which byte of each pair is the high one. Either of two
// signs will do, since 8-bit text shows neither.
func isUTF16(head string, high int) bool {
	const maxUnitsPerBreak = 64
	var units, controlHigh, controlLow, breaks, swappedBreaks, asciiPairs int
	for ; len(head) >= 2; head = head[2:] {
		hi, lo := head[high], head[1-high]
		units++
		if hi < '\t' {
			controlHigh++
		}
		if lo < '\t' {
			controlLow++
		}
		if hi == 0 && isOneOf(lo, "\n\r\t ,;") {
			breaks++
		}
		if lo == 0 && isOneOf(hi, "\n\r\t ,;\x00") {
			swappedBreaks++
		}
		if ' ' <= min(hi, lo) && max(hi, lo) < utf8.RuneSelf {
			asciiPairs++
		}
	}
	// The letters of Latin, Greek, Cyrillic, Hebrew and Arabic have a control character as their high byte.
	earlyScript := 2*controlHigh > units && 2*controlLow < controlHigh
	// In any script, what stands between the words has a high byte of zero. A stray zero among ASCII is not that.
	zeroInBreaks := maxUnitsPerBreak*breaks >= units && breaks > 2*swappedBreaks && 4*asciiPairs < units
	return earlyScript || zeroInBreaks
}
