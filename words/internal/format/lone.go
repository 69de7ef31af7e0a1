package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// readLoneLine reads a list on one line, as words between separators or else between spaces. Under
// other lines, such as a title, it must be too long to be a phrase.
func readLoneLine(d *document) ([]Entry, error) {
	above, line := d.lines[:len(d.lines)-1], d.lines[len(d.lines)-1]
	isQuoted := closingQuote(line.Text) == len(line.Text)-1
	if len(above) > 0 && !standsOut(line, above) || isQuoted || d.declared != "" {
		return nil, errNoFit
	}
	var entries []Entry
	var err error
	if i := slices.IndexFunc([]byte(cellSeparators), func(c byte) bool { return isOneOf(c, line.Text) }); i >= 0 {
		entries, err = d.readBetweenSeparators(line, cellSeparators[i:i+1])
	} else {
		entries, err = d.readBetweenSpaces(line)
	}
	if err != nil {
		return nil, err
	}
	return slices.Insert(entries, 0, above...), nil
}

// standsOut reports whether a line is too long for a phrase, and has only a few titles above it.
func standsOut(line Entry, above []Entry) bool {
	isLong := func(e Entry) bool { return utf8.RuneCountInString(e.Text) > game.MaxPhraseLength }
	isData := func(e Entry) bool { return isLong(e) || strings.ContainsAny(e.Text, cellSeparators) }
	return len(above) <= maxTitleLines && isLong(line) && !slices.ContainsFunc(above, isData)
}

func (d *document) readBetweenSeparators(line Entry, separator string) ([]Entry, error) {
	s := splitter{separator: separator}
	entries, err := everyCell([]Entry{line}, s)
	if err != nil || len(entries) < 2 {
		return entries, err
	}
	if len(entries) <= maxRowCells {
		cells := s.split(line.Text, nil)
		isRow := len(cells) == 2 && slices.ContainsFunc(cells, isNumber)
		isHeader := countNamed(cells) == len(cells) && (indexOfRole(cells, wordColumn) != noColumn || d.spreadsheet) && !isProse(line.Text)
		if isRow || isHeader {
			return nil, errNoFit
		}
	}
	if len(entries) == 2 || slices.ContainsFunc(entries, func(e Entry) bool { return hasSpace(e.Text) }) {
		d.notes.Remarkf("read its one line as %d entries between %q: if it is one phrase, put it in quotes", len(entries), separator)
	}
	return entries, nil
}

// maxRowCells is the most cells, or words, that a lone line may have and still be a table's row or header.
const maxRowCells = 8

func (d *document) readBetweenSpaces(line Entry) ([]Entry, error) {
	if strings.Count(line.Text, " ") >= MaxEntries {
		return nil, TooMany("entries")
	}
	words := strings.Fields(line.Text)
	switch {
	case len(words) == 1, len(words) <= maxRowCells && hasNumberAtAnEnd(line.Text):
		return nil, errNoFit
	case len(words) == 2: // likelier a phrase than a list
		d.notes.Remarkf("read its one line as one phrase: if it is two words, put a comma between them")
		return []Entry{line}, checkLineLengths(d.lines)
	}
	entries := make([]Entry, len(words))
	for i, word := range words {
		entries[i] = Entry{Text: unquote(word), line: line.line, Weight: 1}
	}
	d.notes.Remarkf("read its one line as %d words between spaces: if it is one phrase, put it in quotes", len(words))
	return entries, checkLineLengths(entries)
}

// hasNumberAtAnEnd reports whether a line may be an entry and its count.
func hasNumberAtAnEnd(line string) bool {
	cells := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" :=", r) })
	return len(cells) > 0 && (isNumber(cells[0]) || isNumber(cells[len(cells)-1]))
}
