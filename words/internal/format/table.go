package format

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/notes"
)

// table is the rows of a sheet, or the items of one list in a tree.
type table struct {
	*document
	rows      []Entry
	cells     func(row int) []string
	names     []string // of the columns; nil without a header
	kinds     []kind   // of the columns that most rows have
	separator string   // "" in a tree
}

// kind is what most cells of a column hold.
type kind int

const (
	nothing kind = iota
	texts
	numbers
)

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

func (t *table) isText(column int) bool { return column < len(t.kinds) && t.kinds[column] == texts }

// survey works out the kind of each column. If a column has as many numbers as texts, it counts as numbers, since the
// text is probably a header.
func (t *table) survey() {
	var counts [][numbers + 1]int
	widths := map[int]int{}
	for row := range t.rows {
		cells := t.cells(row)
		mayBeTitle := len(cells) == 1 && t.separator != ""
		if len(cells) > 1 && (t.separator != " " || slices.ContainsFunc(cells, isNumber)) {
			widths[len(cells)]++
		}
		for column, cell := range cells[:min(len(cells), maxColumns)] {
			if column == len(counts) {
				counts = append(counts, [numbers + 1]int{})
			}
			counts[column][texts] += count(cell != "" && !isNumber(cell) && !mayBeTitle)
			counts[column][numbers] += count(isNumber(cell))
		}
	}
	t.kinds = make([]kind, min(len(counts), max(commonest(widths), len(t.names), 1)))
	for column := range t.kinds {
		switch c := counts[column]; {
		case c[numbers] > 0 && 2*c[numbers] >= c[texts] && (c[numbers] >= c[texts] || len(t.rows) <= maxTitleLines):
			t.kinds[column] = numbers
		case c[texts] > 0:
			t.kinds[column] = texts
		}
	}
}

// entries chooses the columns, and reduces each row to what they hold.
func (t *table) entries() ([]Entry, error) {
	if len(t.rows) == 0 {
		return nil, nil
	}
	words, err := t.wordColumns()
	if err != nil {
		return nil, err
	}
	countAt, err := t.countColumn(words[0])
	if err != nil {
		return nil, err
	}
	entries, counts, err := t.pick(words, countAt)
	if err != nil || countAt == noColumn {
		return entries, err
	}
	if err := t.weigh(entries, counts); err != nil {
		return nil, err
	}
	return withoutTotal(entries, t.notes), nil
}

// unit is what a message calls a row.
func (t *table) unit() string {
	if t.separator == "" {
		return "item"
	}
	return "line"
}

// pick returns each row's entry, and the cell that holds its count.
func (t *table) pick(words []int, countAt int) (entries []Entry, counts []string, err error) {
	category, clue, level := t.columnOf(categoryColumn), t.clueColumn(words), t.columnOf(levelColumn)
	entries = make([]Entry, 0, len(t.rows))
	for row, entry := range t.rows {
		cells := t.cells(row)
		filled := slices.DeleteFunc(slices.Clone(words), func(column int) bool { return cellAt(cells, column) == "" })
		if err := t.checkRow(row, cells); err != nil {
			return nil, nil, err
		}
		switch {
		case len(filled) > 1:
			return nil, nil, t.errChoose(filled)
		case len(filled) == 0, len(cells) == 1 && isNumber(cells[0]): // a count without a word
			t.notes.Add(notes.SkippedSymbols, entry.Text)
			continue
		case t.separator != "" && strings.Contains(cells[filled[0]], "\n") && strings.Contains(cells[filled[0]], t.separator):
			return nil, nil, message.Error("list_open_quotation",
				`{unit} {line}, "{text}", opens a quotation that runs over several lines of words`, t.unit(), entry.Line, message.Short(entry.Text))
		case countAt != noColumn && !isNumber(cellAt(cells, countAt)):
			return nil, nil, message.Error("list_some_counts",
				`{unit} {line}, "{text}", has no number for its count, though others do: give one for all or for none`, t.unit(), entry.Line, message.Short(entry.Text))
		case countAt != noColumn:
			counts = append(counts, cells[countAt])
		}
		if t.separator != " " || slices.ContainsFunc(cells, isNumber) { // or else the line lacks its number
			entry.Text = strings.ReplaceAll(unquote(cells[filled[0]]), "\n", " ")
		}
		if about := (About{cellAt(cells, category), cellAt(cells, clue), levelOf(cellAt(cells, level))}); about != (About{}) {
			entry.About = new(about)
		}
		entries = append(entries, entry)
	}
	return entries, counts, checkLengths(entries, t.unit())
}

// checkRow refuses a line that is cut into the wrong cells. Between tabs or spaces, quotation marks are often just text.
func (t *table) checkRow(row int, cells []string) error {
	width := max(len(t.kinds), len(t.names))
	opens := func(cell string) bool { return len(cell) > 1 && cell[0] == '"' && strings.Count(cell, `"`)%2 == 1 }
	switch {
	case t.separator == "" || t.separator == " " || t.separator == clueSeparator:
	case t.separator != "\t" && slices.ContainsFunc(cells, opens) && strings.Count(t.rows[row].Text, `"`)%2 == 1:
		return message.Error("list_open_quotation", `{unit} {line}, "{text}", opens a quotation that it does not close`,
			t.unit(), t.rows[row].Line, message.Short(t.rows[row].Text))
	case len(cells) > width && (t.column == "" || t.names != nil):
		return message.Error("list_too_many_cells",
			`{unit} {line}, "{text}", has {cells} columns where the others have {columns}: put a cell that holds "{separator}" in quotes`,
			t.unit(), t.rows[row].Line, message.Short(t.rows[row].Text), len(cells), width, t.separator)
	}
	return nil
}
