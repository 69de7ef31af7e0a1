package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/words/internal/notes"
)

// hasHeader reports whether a line above the first numbered one names columns, even as a comment.
func (d *document) hasHeader() bool {
	above := slices.Clone(d.comments)
	for _, line := range top(d.lines) {
		if isItem(line) {
			return slices.ContainsFunc(above, func(title string) bool { return namesColumnsOf(title, line.Text) })
		}
		above = append(above, line.Text)
	}
	return false
}

// namesColumnsOf reports whether a line may be the header of a row.
func namesColumnsOf(line, row string) bool {
	for _, separator := range strings.Split(cellSeparators, "") {
		if strings.Contains(line, separator) && strings.Contains(row, separator) {
			return countNamed(strings.Split(line, separator)) > 0
		}
	}
	names := strings.Fields(line)
	return markerOf(row).kind != bullet && len(names) > 1 && countNamed(names) == len(names)
}

// removeHeader takes the header and the titles above it out of the rows.
func (t *table) removeHeader() {
	titles := t.countTitles()
	headerLine, names := t.findHeader(titles)
	rows := t.rows[:0]
	for i, row := range t.rows {
		switch {
		case row.Text == headerLine:
			if names < 2 {
				t.notes.Add(notes.SkippedTitle, row.Text)
			}
			if names > 0 {
				titles = 0 // what follows a real header is data, and errors in it are reported
			}
		case i < titles:
			t.notes.Add(notes.SkippedTitle, row.Text)
		default:
			rows = append(rows, row)
		}
	}
	t.rows = rows
}

// findHeader sets the header to the line that names most columns, and returns that line and their number.
func (t *table) findHeader(titles int) (line string, mostNames int) {
	var cells []string
	for i, row := range t.rows {
		if i >= titles && t.usual.numbers == 0 {
			break
		}
		cells = t.split(row.Text, cells)
		if len(cells) < 2 || slices.ContainsFunc(cells, isNumber) {
			continue
		}
		// Sorting or joining files moves a header down; there, only its names tell it from a broken row.
		names := countNamed(cells)
		if i < titles && names >= mostNames && len(cells) >= t.usual.width()-1 || names > max(1, mostNames) {
			line, mostNames = row.Text, names
			t.header = slices.Clone(cells)
		}
	}
	switch missing := t.usual.width() - len(t.header); {
	case t.header == nil:
	case missing == 1 && t.usual.isNumber(0) && mostNames > 0: // row numbers often have no name
		t.header = slices.Insert(t.header, 0, "")
	case mostNames == 0 && missing != 0:
		t.header, line = nil, ""
	}
	return line, mostNames
}

// headerAmong returns the last comment that is the table's header, such as "#word<tab>rank", or nil.
func (t *table) headerAmong(comments []string) []string {
	for _, comment := range slices.Backward(comments) {
		// The # may mark a comment, or be the name of the column of row numbers.
		for _, line := range []string{trim(strings.TrimLeft(comment, "#")), comment} {
			if cells := t.split(line, nil); t.separator != " " && t.isHeader(cells, 1) {
				return cells
			}
			if cells := strings.Fields(line); t.isHeader(cells, len(cells)) {
				return cells
			}
		}
	}
	return nil
}

// isHeader reports whether there is a cell for each column, enough of them are known names, and each
// name suits what its column holds.
func (t *table) isHeader(cells []string, minNames int) bool {
	if len(cells) != t.usual.width() || countNamed(cells) < minNames || slices.ContainsFunc(cells, isNumber) {
		return false
	}
	for i, cell := range cells {
		if role := roleOf(cell); role == wordColumn && !t.usual.isText(i) || role == countColumn && t.usual.isText(i) {
			return false
		}
	}
	return true
}

// countTitles returns the number of lines that stand above the data, the header among them.
func (t *table) countTitles() int {
	for i, row := range top(t.rows) {
		cells := t.split(row.Text, nil)
		switch {
		case t.usual.numbers != 0:
			if t.isData(cells) {
				return i
			}
		case len(cells) < max(2, t.usual.width()):
		case t.namesTheWords(cells):
			return i + 1
		default:
			return 0
		}
	}
	return 0
}

// namesTheWords reports whether a row of text is a header. "Answer" and "name" are too common as words to
// show that by themselves.
func (d *document) namesTheWords(cells []string) bool {
	return indexOfRole(cells, wordColumn) != noColumn ||
		indexOfRole(cells, answerColumn, nameColumn) != noColumn && (countNamed(cells) > 1 || d.spreadsheet)
}

// isData reports whether a line has something in every numeric column that is meant as a value, even a
// broken one, and not as the column's name.
func (t *table) isData(cells []string) bool {
	for i := range t.usual.width() {
		if !t.usual.isNumber(i) {
			continue
		}
		if i >= len(cells) {
			return false
		}
		first, _ := utf8.DecodeRuneInString(cells[i])
		broken := slices.Contains([]string{"nan", "inf", "na", "n/a", "null", "none", "#n/a", "#div/0!", "#value!"}, strings.ToLower(cells[i]))
		if !isNumber(cells[i]) && !broken && (!unicode.IsDigit(first) || len(cells) != t.usual.width()) {
			return false
		}
	}
	return true
}

// maxHeaderBytes bounds the work of looking at a header again and again.
const maxHeaderBytes = 1000

// headerWith returns the cells of the first line that has this separator, if they are a header.
func (d *document) headerWith(separator string) []string {
	first := slices.IndexFunc(top(d.lines), func(line Entry) bool { return strings.Contains(line.Text, separator) })
	if first < 0 || !strings.Contains(cellSeparators, separator) || len(d.lines[first].Text) > maxHeaderBytes {
		return nil
	}
	cells := splitter{separator: separator}.split(d.lines[first].Text, nil)
	if len(cells) < 2 || !d.namesTheWords(cells) || slices.ContainsFunc(cells, isNumber) {
		return nil
	}
	return cells
}

// isRowOfHeader reports whether a line has a cell for each column of a header above it, of which the last
// may hold text. Such a line is a row even if it ends in a colon.
func (d *document) isRowOfHeader(line string) bool {
	for separator := range strings.SplitSeq(cellSeparators, "") {
		if !strings.Contains(line, separator) {
			continue
		}
		header := d.headerWith(separator)
		cells := splitter{separator: separator}.split(line, nil)
		if len(cells) == len(header) && len(header) > 0 && !roleOf(header[len(header)-1]).isNumeric() {
			return true
		}
	}
	return false
}
