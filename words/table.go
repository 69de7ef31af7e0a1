package words

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxTitleLines is how many lines may stand above a table's first row.
const maxTitleLines = 10

// table is a file whose lines have several cells.
type table struct {
	splitter
	rows   []entry
	header []string // nil: none
	usual  shape
}

// parseTable finds the words of a table, and their counts if it has any. It reuses the memory of lines.
func parseTable(lines []entry, s splitter, changes *report) ([]entry, error) {
	t := &table{splitter: s, rows: lines, usual: usualShape(lines, s)}
	if s.separator == " " {
		t.leading = bits.TrailingZeros64(t.usual.texts)
		t.trailing = t.usual.width() - bits.Len64(t.usual.texts)
	}
	t.removeHeader(changes)
	if len(t.rows) == 0 {
		return nil, nil
	}
	if t.header == nil && t.isWrappedList() {
		return t.everyCell()
	}
	word, err := t.chooseWordColumn()
	if err != nil {
		return nil, err
	}
	count, err := t.chooseCountColumn(word, changes)
	if err != nil {
		return nil, err
	}
	entries, err := t.pick(word, count, changes)
	if err != nil || count == noColumn {
		return entries, err
	}
	if err := weigh(entries, s.separator == ";"); err != nil {
		return nil, err
	}
	return withoutTotal(entries, changes), nil
}

// removeHeader takes the header and the titles above it out of the rows.
func (t *table) removeHeader(changes *report) {
	top := t.topLines()
	var cells []string
	headerLine, mostNames := "", 0
	for i, row := range t.rows {
		if i >= top && t.usual.numbers == 0 {
			break
		}
		if cells = t.split(row.text, cells); len(cells) < 2 || slices.ContainsFunc(cells, isNumber) {
			continue
		}
		// Sorting or joining files moves a header down; there, only its names tell it from a broken row.
		names := countNamed(cells)
		if i < top && names >= mostNames && len(cells) >= t.usual.width()-1 || names > max(1, mostNames) {
			headerLine, mostNames, t.header = row.text, names, slices.Clone(cells)
		}
	}
	switch missing := t.usual.width() - len(t.header); {
	case t.header == nil:
	case missing == 1 && t.usual.numbers&1 != 0 && mostNames > 0: // row numbers often have no name
		t.header = slices.Insert(t.header, 0, "")
	case mostNames == 0 && missing != 0:
		t.header, headerLine = nil, ""
	}

	rows := t.rows[:0]
	for i, row := range t.rows {
		switch {
		case row.text == headerLine:
			if mostNames < 2 {
				changes.add(skippedTitle, row.text)
			}
			if mostNames > 0 {
				top = 0 // what follows a real header is data, and errors in it are reported
			}
		case i < top:
			changes.add(skippedTitle, row.text)
		default:
			rows = append(rows, row)
		}
	}
	t.rows = rows
}

// topLines returns the number of lines that stand above the data.
func (t *table) topLines() int {
	for i, row := range t.rows[:min(len(t.rows), maxTitleLines+1)] {
		cells := t.split(row.text, nil)
		switch {
		case t.usual.numbers != 0:
			if t.isData(cells) {
				return i
			}
		case len(cells) < max(2, t.usual.width()):
		case slices.ContainsFunc(cells, func(name string) bool { return roleOf(name) == wordColumn }):
			return i + 1
		default:
			return 0
		}
	}
	return 0
}

// isData reports whether a line has something in every numeric column that is meant as a value, even a
// broken one, and not as the column's name.
func (t *table) isData(cells []string) bool {
	for i := range t.usual.width() {
		if t.usual.numbers>>i&1 == 0 {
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

// isWrappedList reports whether the rows are words between commas that run over several lines. Rows of
// one width are columns instead, such as a word and its translation, unless each ends in a comma.
func (t *table) isWrappedList() bool {
	if t.usual.numbers != 0 || t.separator != "," && t.separator != ";" {
		return false
	}
	var cells []string
	unfinished, usualWidth, phrases := 0, 0, 0
	for _, row := range t.rows {
		cells = t.split(row.text, cells)
		if slices.Contains(cells, "") {
			return false
		}
		if strings.HasSuffix(row.text, t.separator) {
			unfinished++
		}
		if len(cells) == t.usual.width() {
			usualWidth++
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, " ") }) {
			phrases++
		}
	}
	if unfinished == len(t.rows)-1 {
		return true
	}
	// A few rows of another width do not make a table a list: they are its mistakes.
	return phrases == 0 && t.usual.width() > 2 && 4*usualWidth < 3*len(t.rows)
}

func (t *table) everyCell() ([]entry, error) {
	count := 0
	for _, row := range t.rows {
		count += 1 + strings.Count(strings.TrimSuffix(row.text, t.separator), t.separator)
	}
	if count > MaxEntries {
		return nil, errTooMany("entries")
	}
	entries := make([]entry, 0, count)
	var cells []string
	for _, row := range t.rows {
		cells = t.split(row.text, cells)
		for _, cell := range cells {
			entries = append(entries, entry{text: cell, line: row.line, weight: 1})
		}
	}
	return entries, nil
}

// pick reduces each row to its word and its count.
func (t *table) pick(word, count int, changes *report) ([]entry, error) {
	width := max(t.usual.width(), len(t.header))
	entries := t.rows[:0]
	var cells []string
	for _, row := range t.rows {
		cells = t.split(row.text, cells)
		switch {
		case t.separator != "\t" && t.separator != " " && slices.ContainsFunc(cells, opensQuote):
			return nil, fmt.Errorf("line %d, %s, opens a quotation that it does not close: a cell may not span lines", row.line, quote(row.text))
		case len(cells) > width && t.separator != " ":
			return nil, fmt.Errorf("line %d, %s, has %d columns where the others have %d: put a cell that holds %q in quotes",
				row.line, quote(row.text), len(cells), width, t.separator)
		case shapeOf(cells).texts == 0 && len(cells) < width, word < len(cells) && cells[word] == "":
			changes.add(skippedSymbols, row.text) // a count without a word
			continue
		case word >= len(cells):
			return nil, fmt.Errorf("line %d, %s, has no word in column %d", row.line, quote(row.text), word+1)
		case count != noColumn && (count >= len(cells) || !isNumber(cells[count])):
			return nil, fmt.Errorf("line %d, %s, has no number for its count, though other lines do: add one, or start the line with #", row.line, quote(row.text))
		case count != noColumn:
			row.count = cells[count]
		case t.separator == " " && shapeOf(cells).numbers == 0:
			cells[word] = row.text // a line that lacks its number
		}
		row.text = cells[word]
		entries = append(entries, row)
	}
	return entries, nil
}

func opensQuote(cell string) bool {
	return len(cell) > 1 && cell[0] == '"' && strings.Count(cell, `"`)%2 == 1
}

// withoutTotal drops a spreadsheet's sum row, which would otherwise be the commonest word.
func withoutTotal(entries []entry, changes *report) []entry {
	const minRows, tolerance = 3, 1e-6 // the tolerance is float32 rounding
	sum := 0.0
	for _, e := range entries {
		sum += float64(e.weight)
	}
	return slices.DeleteFunc(entries, func(e entry) bool {
		excess := 2*float64(e.weight) - sum
		if len(entries) < minRows || sum == 0 || max(excess, -excess) > tolerance*sum {
			return false
		}
		if !slices.Contains([]string{"total", "grand total", "sum"}, strings.ToLower(e.text)) {
			return false
		}
		changes.add(skippedTitle, e.text)
		return true
	})
}
