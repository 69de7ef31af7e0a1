package format

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// table is a document whose lines have several cells.
type table struct {
	*document
	splitter
	rows   []Entry
	header []string // nil: none
	usual  shape
}

// readTable finds the column of words, and that of their counts if there is one. It reuses the memory
// of the lines.
func readTable(d *document) ([]Entry, error) {
	s, ok := d.findSplitter()
	if !ok {
		return nil, errNoFit
	}
	if err := checkLineLengths(d.lines); err != nil {
		return nil, err
	}
	t := newTable(d, s)
	if len(t.rows) == 0 {
		return nil, nil
	}
	word, err := t.chooseWordColumn()
	if err != nil {
		return nil, err
	}
	count, err := t.chooseCountColumn(word)
	if err != nil {
		return nil, err
	}
	entries, err := t.pick(word, count)
	if err != nil || count == noColumn {
		return entries, err
	}
	if err := weigh(entries, s.separator == ";"); err != nil {
		return nil, err
	}
	return withoutTotal(entries, d.notes), nil
}

// newTable tells the rows from the header and the titles.
func newTable(d *document, s splitter) *table {
	t := &table{document: d, splitter: s, rows: d.lines, usual: usualShape(d.lines, s)}
	if s.separator == " " {
		t.leading = bits.TrailingZeros64(t.usual.texts)
		t.trailing = t.usual.width() - bits.Len64(t.usual.texts)
	}
	t.removeHeader()
	if commented := t.headerAmong(d.comments); commented != nil && countNamed(t.header) == 0 {
		t.header = commented
	}
	return t
}

// pick reduces each row to its word and its count.
func (t *table) pick(word, count int) ([]Entry, error) {
	width := max(t.usual.width(), len(t.header))
	entries := t.rows[:0]
	var cells []string
	for _, row := range t.rows {
		cells = t.split(row.Text, cells)
		switch {
		case t.leavesQuoteOpen(row.Text, cells):
			return nil, fmt.Errorf("line %d, %s, opens a quotation that it does not close", row.line, notes.Quote(row.Text))
		case len(cells) > width && t.separator != " ":
			return nil, fmt.Errorf("line %d, %s, has %d columns where the others have %d: put a cell that holds %q in quotes",
				row.line, notes.Quote(row.Text), len(cells), width, t.separator)
		case shapeOf(cells).texts == 0 && len(cells) < width, word < len(cells) && cells[word] == "":
			t.notes.Add(notes.SkippedSymbols, row.Text) // a count without a word
			continue
		case word >= len(cells):
			return nil, fmt.Errorf("line %d, %s, has no word in column %d", row.line, notes.Quote(row.Text), word+1)
		case count != noColumn && (count >= len(cells) || !isNumber(cells[count])):
			return nil, fmt.Errorf("line %d, %s, has no number for its count, though other lines do: add one, or start the line with #", row.line, notes.Quote(row.Text))
		case count != noColumn:
			row.count = cells[count]
		case t.separator == " " && shapeOf(cells).numbers == 0:
			cells[word] = row.Text // a line that lacks its number
		}
		row.Text = cells[word]
		entries = append(entries, row)
	}
	return entries, nil
}

// leavesQuoteOpen reports whether a cell starts a quotation that never ends. Between tabs or spaces,
// quotation marks are often just text.
func (t *table) leavesQuoteOpen(line string, cells []string) bool {
	opens := func(cell string) bool { return len(cell) > 1 && cell[0] == '"' && strings.Count(cell, `"`)%2 == 1 }
	return t.separator != "\t" && t.separator != " " && slices.ContainsFunc(cells, opens) && strings.Count(line, `"`)%2 == 1
}

// withoutTotal drops a spreadsheet's sum row, which would otherwise be the commonest word.
func withoutTotal(entries []Entry, n *notes.Notes) []Entry {
	const minRows, tolerance = 3, 1e-6 // the tolerance is float32 rounding
	sum := 0.0
	for _, e := range entries {
		sum += float64(e.Weight)
	}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		excess := 2*float64(e.Weight) - sum
		if len(entries) < minRows || sum == 0 || max(excess, -excess) > tolerance*sum {
			return false
		}
		if !slices.Contains([]string{"total", "grand total", "sum"}, strings.ToLower(e.Text)) {
			return false
		}
		n.Add(notes.SkippedTitle, e.Text)
		return true
	})
}
