package words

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

// findSplitter looks for a separator that more than half of the lines use.
func findSplitter(text string, lines []entry) (splitter, bool) {
	const maxNumbers = 8 // at one end of a line
	var cells []string
	for _, separator := range []string{"\t", ";", ",", "|", " - ", ":", "=", " "} {
		if !strings.Contains(text, separator) {
			continue
		}
		s := splitter{separator: separator, leading: maxNumbers, trailing: maxNumbers}
		using, widest := 0, 0
		for _, line := range lines {
			if !strings.Contains(line.text, separator) {
				continue
			}
			cells = slices.DeleteFunc(s.split(line.text, cells), func(cell string) bool { return cell == "" })
			if widest = max(widest, len(cells)); s.separates(cells) {
				using++
			}
		}
		if 2*using > len(lines) {
			s.aligned = separator == "\t" && widest == 2
			return s, true
		}
	}
	return splitter{}, false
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

// closingQuote returns the index of the " that closes the one at the start of text, or 0.
func closingQuote(text string) int {
	if !strings.HasPrefix(text, `"`) {
		return 0
	}
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			if !strings.HasPrefix(text[i+1:], `"`) {
				return i
			}
			i++
		}
	}
	return 0
}

func unquote(cell string) string {
	if last := len(cell) - 1; last > 0 && cell[0] == cell[last] && (cell[0] == '"' || cell[0] == '\'') {
		return trim(strings.ReplaceAll(cell[1:last], `""`, `"`))
	}
	return cell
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
