// Package format finds the entries of a word list in a file: its words or phrases as they are written, with
// their counts, categories, clues and levels.
//
// Reading takes four steps, and never goes back to an earlier one:
//
//  1. [decode] turns the bytes into text.
//  2. [document.parse] chooses the format.
//  3. That format's parser turns the text into rows, or into a tree of lists. Cells are quoted as in RFC 4180 (CSV).
//  4. [table.entries] chooses the column of words, in the rows or in each list.
//
// A file that can be read in two ways is an error, whose message says how to settle the doubt. See doubts.go.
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

// Entry is a word or phrase as the file spells it. Until the file's columns are known, Text holds a whole row.
type Entry struct {
	Text   string
	About  *About  // nil if the file gives no category, clue or level
	Line   int32   // from 1; in JSON, YAML or code, the item's number in its list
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
	if affixes != nil { // flags need not be valid text, so they are removed before decoding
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

// bracketed matches the start of JSON, or of a list literal with no name, but not a title such as "[Animals]".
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

// opening returns enough of a text's start to recognise its format, so that slow regular expressions need not scan the
// rest.
func opening(text string) string { return text[:min(len(text), 300)] }
