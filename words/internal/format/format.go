// Package format finds the entries of a word list in a file: its words or phrases as they are written, with
// their counts, categories, clues and levels.
//
// Reading takes four steps, each of them once:
//
//  1. [decode] turns the bytes into text.
//  2. [document.parse] chooses the format.
//  3. That format's parser turns the text into rows, or into a tree of lists. Rows of cells are RFC 4180.
//  4. [table.entries] chooses the column of words, in the rows or in each list.
//
// Where a file can be read in two ways, that is an error which names what would decide: doubts.go has them.
package format

import (
	"cmp"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/notes"
)

// Entry is a word or phrase as the file spells it. Until its columns are known, it is a whole row.
type Entry struct {
	Text   string
	About  *About  // nil if the file says nothing
	Line   int32   // or the number of an item in its list
	Weight float32 // 1 in a file without counts; it may be 0
}

// About is what a file says of an entry.
type About struct{ Category, Clue, Level string }

// document is a file as text.
type document struct {
	text      string // UTF-8, with \n for line ends
	body      string // the text after the blank lines and comments at its top
	extension string // in lower case, with its dot
	column    string
	notes     *notes.Notes
}

// Read returns the entries of a file, and adds to the notes. The name's extension settles some doubts.
// If r is a Hunspell dictionary on disk, the affix file beside it is read too. Encoding and column are as in
// words.Options, and may be "".
func Read(r io.Reader, name, encoding, column string, n *notes.Notes) ([]Entry, error) {
	data, err := load(r)
	if err != nil {
		return nil, err
	}
	affixes, err := affixesBeside(r)
	if err != nil {
		return nil, err
	}
	if affixes != nil { // flags need not be text, so they go before the bytes are decoded
		data = []byte(affixes.stems(string(data), n))
		encoding = cmp.Or(encoding, affixes.charset)
	}
	text, err := decode(data, encoding)
	if err != nil {
		return nil, err
	}
	if trim(text) == "" {
		return nil, message.Error("list_without_words", "the file is empty")
	}
	d := &document{text: codeFence.ReplaceAllString(text, ""), column: column, notes: n}
	d.body, d.extension = skipSpace(d.text, false), filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
	return d.parse()
}

// codeFence is a line with which Markdown opens or closes a block of code.
var codeFence = regexp.MustCompile("```\\w*")

// bracketed matches the start of JSON, or of a bare list in code, but not a title such as "[Animals]".
var bracketed = regexp.MustCompile(`^([\[{]\s*(["'\[\]{}/#]|$)|\{\s*\w+\s*:|\(\s*["'])`)

// parse chooses the format, and reads it.
func (d *document) parse() ([]Entry, error) {
	switch {
	case slices.Contains([]string{".yml", ".yaml"}, d.extension) && anyYAML.MatchString(d.body):
		return readYAML(d)
	case bracketed.MatchString(opening(d.body)):
		return readJSON(d)
	case d.isCode():
		return readCode(d)
	case d.isYAML():
		return readYAML(d)
	case d.isHunspell():
		return readHunspell(d)
	}
	return readLines(d)
}

// opening returns as much of a text as it takes to recognise a format. It keeps slow patterns away from the rest.
func opening(text string) string { return text[:min(len(text), 300)] }
