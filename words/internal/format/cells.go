package format

import (
	"slices"
	"strings"
)

// splitter cuts a line into cells.
//
// It stands in for encoding/csv, which takes neither spaces as separators nor the stray quotation marks
// that frequency lists hold as words.
type splitter struct {
	separator string
	aligned   bool // repeated separators line columns up; they are not empty cells
	// Between spaces, a phrase is one cell: only this many numbers come off each end of the line.
	leading, trailing int
}

// findSplitter returns the separator that a header shows, or else the first that more than half of the
// lines use.
func (d *document) findSplitter() (splitter, bool) {
	separators := []string{"\t", ";", ",", "|", " - ", ":", "=", " "}
	if d.declared != "" {
		separators = []string{d.declared}
	}
	separators = slices.DeleteFunc(separators, func(separator string) bool { return !strings.Contains(d.text, separator) })
	for _, separator := range separators {
		if header := d.headerWith(separator); header != nil {
			s, mostUseIt := trySeparator(d.lines, separator)
			namesClues := countNamed(header) == len(header) && indexOfRole(header, clueColumn) != noColumn
			if mostUseIt || namesClues && strings.Contains(d.lines[0].Text, separator) { // most rows may lack a clue
				return s, true
			}
		}
	}
	for _, separator := range separators {
		if s, mostUseIt := trySeparator(d.lines, separator); mostUseIt {
			return s, true
		}
	}
	return splitter{}, false
}

// trySeparator returns a splitter, and whether it finds columns in more than half of the lines.
func trySeparator(lines []Entry, separator string) (s splitter, mostUseIt bool) {
	const maxNumbers = 8 // at one end of a line
	s = splitter{separator: separator, leading: maxNumbers, trailing: maxNumbers}
	var cells []string
	using, widest := 0, 0
	for _, line := range lines {
		if !strings.Contains(line.Text, separator) {
			continue
		}
		cells = slices.DeleteFunc(s.split(line.Text, cells), func(cell string) bool { return cell == "" })
		widest = max(widest, len(cells))
		if s.separates(cells) {
			using++
		}
	}
	s.aligned = separator == "\t" && widest == 2
	return s, 2*using > len(lines)
}

// separates reports whether a line's non-empty cells are columns, and not a phrase or the parts of 1,234.
func (s splitter) separates(cells []string) bool {
	if s.separator == " " {
		return len(cells) > 1 && (slices.ContainsFunc(cells, isNumber) || countNamed(cells) == len(cells))
	}
	for i := 1; i < len(cells); i++ {
		if left := cells[i-1]; s.separator != "," || !isDigit(left[len(left)-1]) || !isDigit(cells[i][0]) {
			return true
		}
	}
	return false
}

// split returns the cells of a line, trimmed and unquoted, without empty ones at the end. It reuses the
// memory of cells.
func (s splitter) split(line string, cells []string) []string {
	cells = cells[:0]
	if s.separator == " " {
		return s.splitAtSpaces(line, cells)
	}
	for more := true; more; {
		var cell string
		if cell, line, more = s.cut(line); cell != "" || !s.aligned {
			cells = append(cells, cell)
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// cut takes the first cell off a line. A quotation mark that does not enclose a whole cell is text.
func (s splitter) cut(line string) (cell, rest string, more bool) {
	start := strings.TrimLeft(line, " ")
	if end := closingQuote(start); end > 0 {
		if padding, rest, more := strings.Cut(start[end+1:], s.separator); trim(padding) == "" {
			return unquote(start[:end+1]), rest, more
		}
	}
	cell, rest, more = strings.Cut(line, s.separator)
	return unquote(trim(cell)), rest, more
}

func (s splitter) splitAtSpaces(line string, cells []string) []string {
	cells = slices.AppendSeq(cells, strings.FieldsSeq(line))
	start, end := 0, len(cells)
	for end > 1 && len(cells)-end < s.trailing && isNumber(cells[end-1]) {
		end--
	}
	for start < end-1 && start < s.leading && isNumber(cells[start]) {
		start++
	}
	if start == 0 && end == len(cells) {
		return cells // a title or a header
	}
	return slices.Replace(cells, start, end, unquote(strings.Join(cells[start:end], " ")))
}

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
