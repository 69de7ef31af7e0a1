package service

import (
	"bytes"
	"compress/flate"
	"io"
	"strings"
)

// A list's token holds the text "lang:" and the entries of its puzzles, separated by zero bytes. The text is compressed
// with DEFLATE, and then hidden in the same way as a single puzzle. People keep links, so later releases must still
// read this format.
const betweenEntries = "\x00"

// listToken hides puzzles that are all in one language.
func listToken(lang string, puzzles []puzzle) string {
	entries := make([]string, len(puzzles))
	for i, p := range puzzles {
		entries[i] = p.entry()
	}
	// Nothing here can fail: the level is valid, and the output goes to a buffer.
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = io.WriteString(packer, lang+":"+strings.Join(entries, betweenEntries))
	_ = packer.Close()
	return hide(packed.Bytes())
}

func readListToken(token string) (puzzles []puzzle, err error) {
	packed, err := uncover(token)
	if err != nil {
		return nil, err
	}
	// The page never makes a longer text, or one with more entries.
	const mostBytes = 2 * MaxRequestBytes
	text, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), mostBytes))
	if err != nil || len(text) == mostBytes || bytes.Count(text, []byte(betweenEntries)) >= maxClassWords {
		return nil, errDamagedToken
	}
	lang, entries, _ := strings.Cut(string(text), ":")
	for entry := range strings.SplitSeq(entries, betweenEntries) {
		puzzles = append(puzzles, puzzleOf(lang, entry))
	}
	return puzzles, nil
}
