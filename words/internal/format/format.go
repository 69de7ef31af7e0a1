// Package format finds the entries of a word list in a file: its words or phrases as they are written,
// and their counts.
//
// Reading has one shape. The bytes are unzipped and decoded into a [document], which is offered to each
// [format] in turn. A format gives one of three answers:
//
//   - [errNoFit]: the document is something else, so the next format is asked;
//   - the entries, with a note on whatever it had to assume or leave out;
//   - an error that names the line: the document is in this format, but broken or open to two readings.
//
// To support another format, write such a function and give it a place in the order.
package format

import (
	"errors"
	"io"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// Entry is a word or phrase as the file spells it. Until its format is known, it is a whole line.
type Entry struct {
	Text   string
	count  string // the cell that Weight is read from
	line   int32
	Weight float32 // 1 in a file without counts; it may be 0
}

// A format reads a document. Until it knows that it fits, it must leave the document's lines alone.
type format func(*document) ([]Entry, error)

var errNoFit = errors.New("the file is in no known format")

// Read returns the entries of a file, and adds to the notes. The name's extension settles some doubts.
// If r is a Hunspell dictionary on disk, the affix file beside it is read too.
func Read(r io.Reader, name string, n *notes.Notes) ([]Entry, error) {
	data, err := load(r)
	if err != nil {
		return nil, err
	}
	affixes, err := affixesBeside(r)
	if err != nil {
		return nil, err
	}
	text, err := decode(affixes.keepWords(data, n), affixes.charset, n)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the file is empty")
	}
	d := newDocument(text, name, n)
	return d.readAs(readJSON, readJSONLines, readCode, readYAML, readBrokenJSON, readHunspell, readLines)
}

// readLines is the format of every text that is read line by line.
func readLines(d *document) ([]Entry, error) {
	if err := d.splitLines(); err != nil {
		return nil, err
	}
	return d.readAs(readOutline, readCells)
}

// readCells reads lines that have no numbers or bullets before them, or no longer.
func readCells(d *document) ([]Entry, error) {
	if len(d.lines) == 0 {
		return nil, nil
	}
	return d.readAs(readLoneLine, readWrapped, readTable, readColumn)
}

// readAs returns the answer of the first format that fits. The others leave no notes.
func (d *document) readAs(formats ...format) ([]Entry, error) {
	before := *d.notes
	for _, read := range formats {
		if entries, err := read(d); !errors.Is(err, errNoFit) {
			return entries, err
		}
		*d.notes = before
	}
	return nil, errNoFit
}
