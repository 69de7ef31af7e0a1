package format

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// This file holds the formats in which every cell is an entry.

// readLoneLine reads a file of one line as words between separators, or else between spaces.
func readLoneLine(d *document) ([]Entry, error) {
	if len(d.lines) != 1 || d.declared != "" {
		return nil, errNoFit
	}
	line := d.lines[0]
	if closingQuote(line.Text) == len(line.Text)-1 {
		return nil, errNoFit // one quoted entry
	}
	if i := slices.IndexFunc([]byte(cellSeparators), func(c byte) bool { return isOneOf(c, line.Text) }); i >= 0 {
		return d.readBetweenSeparators(line, cellSeparators[i:i+1])
	}
	return d.readBetweenSpaces(line)
}

func (d *document) readBetweenSeparators(line Entry, separator string) ([]Entry, error) {
	entries, err := everyCell(d.lines, splitter{separator: separator})
	if err != nil || len(entries) < 2 {
		return entries, err
	}
	if len(entries) <= maxColumns {
		cells := splitter{separator: separator}.split(line.Text, nil)
		isRow := len(cells) == 2 && slices.ContainsFunc(cells, isNumber)
		isHeader := countNamed(cells) == len(cells) && !isProse(line.Text)
		if isRow || isHeader {
			return nil, errNoFit
		}
	}
	if len(entries) == 2 || slices.ContainsFunc(entries, isPhrase) {
		d.notes.Remarkf("read its one line as %d entries between %q: if it is one phrase, put it in quotes", len(entries), separator)
	}
	return entries, nil
}

func (d *document) readBetweenSpaces(line Entry) ([]Entry, error) {
	const (
		maxPhraseWords = 2 // two words are likelier a phrase than a list
		maxRowCells    = 8 // of a phrase and its count
	)
	if strings.Count(line.Text, " ") >= MaxEntries {
		return nil, TooMany("entries")
	}
	words := strings.Fields(line.Text)
	switch {
	case len(words) == 1, len(words) <= maxRowCells && (isNumber(words[0]) || isNumber(words[len(words)-1])):
		return nil, errNoFit
	case len(words) <= maxPhraseWords:
		d.notes.Remarkf("read its one line as one phrase: if it is two words, put a comma between them")
		return d.lines, checkLineLengths(d.lines)
	}
	entries := make([]Entry, len(words))
	for i, word := range words {
		entries[i] = Entry{Text: unquote(word), line: line.line, Weight: 1}
	}
	d.notes.Remarkf("read its one line as %d words between spaces: if it is one phrase, put it in quotes", len(words))
	return entries, checkLineLengths(entries)
}

// readWrapped reads words between commas or semicolons that run over several lines. Such lines end in
// the separator, or else differ in their number of words, as the rows of a table do not.
func readWrapped(d *document) ([]Entry, error) {
	for _, separator := range []string{";", ","} {
		if len(d.lines) < 2 || !strings.Contains(d.text, separator) {
			continue
		}
		s := splitter{separator: separator}
		l, ok := layoutOf(d.lines, s)
		if !ok || !l.runsOn() && !l.isRagged() || d.isTable(l) {
			continue
		}
		if err := checkLineLengths(d.lines); err != nil {
			return nil, err
		}
		if l.sameWidth() && !isProse(l.firstLine) {
			d.notes.Remarkf("read every cell as a word, since the lines end in %q: if it is a table, remove those", separator)
		}
		return everyCell(d.lines, s)
	}
	return nil, errNoFit
}

// layout counts the lines that have some trait, when they are cut into cells.
type layout struct {
	lines      int
	widths     map[int]int // lines by their number of cells
	unfinished int         // end in the separator
	stopShort  int         // have several cells and no separator at the end, though the next line goes on
	phrases    int         // have a cell of several words
	clues      int         // have several words in the last of their cells

	firstLine  string // the first with several cells
	firstCells []string
}

// layoutOf is not ok if the lines cannot be a list of words: they have empty cells, numbers or columns
// between tabs, or no line has two cells.
func layoutOf(lines []Entry, s splitter) (l layout, ok bool) {
	const maxNumberedShare = 4 // one line in so many may hold a stray number
	l = layout{lines: len(lines), widths: map[int]int{}}
	var cells []string
	tabular := 0
	for i, line := range lines {
		cells = s.split(line.Text, cells)
		if slices.ContainsFunc(cells, func(cell string) bool { return isNumber(cell) || strings.Contains(cell, "\t") }) {
			tabular++
		}
		if maxNumberedShare*tabular > len(lines) || slices.Contains(cells, "") {
			return l, false
		}
		l.widths[len(cells)]++
		if strings.HasSuffix(line.Text, s.separator) {
			l.unfinished++
		} else if len(cells) > 1 && i+1 < len(lines) && lines[i+1].line == line.line+1 {
			l.stopShort++
		}
		if slices.ContainsFunc(cells, hasSpace) {
			l.phrases++
		}
		if len(cells) > 1 && hasSpace(cells[len(cells)-1]) {
			l.clues++
		}
		if len(cells) > 1 && l.firstCells == nil {
			l.firstLine, l.firstCells = line.Text, slices.Clone(cells)
		}
	}
	return l, l.firstCells != nil
}

func (l layout) sameWidth() bool { return len(l.widths) == 1 }

// runsOn reports whether lines end in the separator, except where a group of them ends.
func (l layout) runsOn() bool {
	const minShare = 3 // one line in so many: each group may have a title and a last line
	return l.stopShort == 0 && minShare*l.unfinished >= l.lines
}

// isRagged reports whether lines of single words differ in width. A few rows of another width do not make
// a table a list: they are its mistakes.
func (l layout) isRagged() bool {
	usualWidth := 0
	for width, lines := range l.widths {
		if usual := l.widths[usualWidth]; lines > usual || lines == usual && width > usualWidth {
			usualWidth = width
		}
	}
	return l.phrases == 0 && usualWidth > 2 && 4*l.widths[usualWidth] < 3*l.lines
}

// isTable reports whether lines that could be a list are the rows of a table after all. The word "word"
// in the first line does not decide that by itself.
func (d *document) isTable(l layout) bool {
	header := l.firstCells
	for width := range l.widths {
		if width > len(header) {
			return false
		}
	}
	hasHeader := indexOfRole(header, wordColumn, answerColumn) != noColumn && indexOfRole(header, countColumn) == noColumn
	switch {
	case !l.runsOn():
		return hasHeader
	case isProse(l.firstLine) || l.unfinished < l.lines: // a spreadsheet pads every row, and adds no spaces
		return false
	}
	mostlyClues := 2*l.clues > l.lines
	return mostlyClues || hasHeader && (countNamed(header) > 1 || d.isSpreadsheet())
}

// isProse reports whether a line has a space after a separator, as people write it and programs do not.
func isProse(line string) bool { return strings.Contains(line, ", ") || strings.Contains(line, "; ") }

func hasSpace(cell string) bool { return strings.Contains(cell, " ") }

func isPhrase(e Entry) bool { return hasSpace(e.Text) }

// everyCell makes an entry of each cell that is not empty.
func everyCell(lines []Entry, s splitter) ([]Entry, error) {
	count := 0
	for _, line := range lines {
		count += 1 + strings.Count(strings.TrimSuffix(line.Text, s.separator), s.separator)
	}
	if count > MaxEntries {
		return nil, TooMany("entries")
	}
	entries := make([]Entry, 0, count)
	var cells []string
	for _, line := range lines {
		cells = s.split(line.Text, cells)
		for _, cell := range cells {
			if cell != "" {
				entries = append(entries, Entry{Text: cell, line: line.line, Weight: 1})
			}
		}
	}
	return entries, checkLineLengths(entries)
}

// readColumn reads one entry from each line, and fits any text. Only in a spreadsheet's export is a
// first line of "word" a header; anywhere else it is the word.
func readColumn(d *document) ([]Entry, error) {
	lines := d.lines
	if err := checkLineLengths(lines); err != nil {
		return nil, err
	}
	for i := range lines {
		if text := lines[i].Text; !IsPlainWord(text) {
			lines[i].Text = unquote(trim(strings.Trim(text, ",;|")))
		}
	}
	if !d.isSpreadsheet() {
		return lines, nil
	}
	for i, line := range top(lines) {
		if roleOf(line.Text) == wordColumn {
			for _, title := range lines[:i+1] {
				d.notes.Add(notes.SkippedTitle, title.Text)
			}
			return lines[i+1:], nil
		}
		if !isPhrase(line) { // a word, so no title
			break
		}
	}
	return lines, nil
}
