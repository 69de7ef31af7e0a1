package format

import (
	"slices"
	"strings"
)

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
		if l.couldBeTable() {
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

// couldBeTable reports whether a list that runs on has lines of one width, and a first line that is
// spaced as a program writes it or named as a header is.
func (l layout) couldBeTable() bool {
	return len(l.widths) == 1 && (!isProse(l.firstLine) || roleOf(l.firstCells[0]) == wordColumn || countNamed(l.firstCells) == len(l.firstCells))
}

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
	return mostlyClues || hasHeader && (countNamed(header) > 1 || d.spreadsheet || roleOf(header[0]) == wordColumn)
}

// isProse reports whether a line has a space after a separator, as people write it and programs do not.
func isProse(line string) bool { return strings.Contains(line, ", ") || strings.Contains(line, "; ") }

func hasSpace(cell string) bool { return strings.Contains(cell, " ") }
