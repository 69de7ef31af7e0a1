package format

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// survey works out the kinds of the columns. Between equals, numbers win: the other row is a header.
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

// wordColumns returns the column that was asked for, or that the header names, or else the only one of text.
// Records may each have the word under another name, so there can be several.
func (t *table) wordColumns() ([]int, error) {
	width := max(len(t.kinds), len(t.names))
	if t.column != "" && (width > 1 || t.names != nil) {
		asked := slices.IndexFunc(t.names, func(name string) bool { return strings.EqualFold(name, t.column) })
		if number, err := strconv.Atoi(t.column); asked < 0 && err == nil {
			asked = number - 1
		}
		if asked < 0 || asked >= width {
			return nil, fmt.Errorf("there is no --column %s: %s", notes.Quote(t.column), t.describe(t.all(func(int) bool { return true })))
		}
		return []int{asked}, nil
	}
	isText := func(column int) bool { return column < len(t.kinds) && t.kinds[column] == texts }
	isUnread := func(column int) bool {
		return isText(column) && !slices.Contains([]int{t.columnOf(categoryColumn), t.columnOf(clueColumn), t.columnOf(levelColumn)}, column)
	}
	named := withRole(t.names, wordColumn, answerColumn, nameColumn)
	if named != nil && (roleOf(t.names[named[0]]) == wordColumn || slices.ContainsFunc(named, isText)) {
		if t.separator != "" && len(t.all(isUnread)) > 1 && withRole(t.names, countColumn) == nil {
			t.notes.Remarkf("took the words from the column %s alone", notes.Quote(t.names[named[0]]))
		}
		return named, nil
	}
	switch candidates := t.all(isText); {
	case width == 1:
		return []int{0}, nil
	case len(candidates) == 0:
		return nil, errors.New("the table has numbers, but no column of words")
	case len(candidates) > 1:
		return nil, t.errChoose(candidates)
	default:
		return candidates, nil
	}
}

// all returns the columns that pass a test.
func (t *table) all(test func(column int) bool) (columns []int) {
	for column := range max(len(t.kinds), len(t.names)) {
		if test(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (t *table) errChoose(columns []int) error {
	advice := ""
	if t.separator != "" {
		advice = "; or, if each line is one phrase, put it in quotes"
	}
	return fmt.Errorf("%s has several columns of text, so give --column with the one that holds the words: %s%s", t.place(0), t.describe(columns), advice)
}

// describe shows the first few of some columns, each with its first entry.
func (t *table) describe(columns []int) string {
	const shown = 6
	var choices []string
	for _, column := range columns[:min(len(columns), shown)] {
		name, first := strconv.Itoa(column+1), ""
		if cellAt(t.names, column) != "" {
			name = notes.Quote(t.names[column])
		}
		for row := 0; row < len(t.rows) && first == ""; row++ {
			first = cellAt(t.cells(row), column)
		}
		choices = append(choices, fmt.Sprintf("%s has %s", name, notes.Quote(first)))
	}
	return strings.Join(choices, ", ")
}

// place names a row for a message.
func (t *table) place(row int) string {
	return fmt.Sprintf("%s %d, %s,", t.unit(), t.rows[row].Line, notes.Quote(t.rows[row].Text))
}

func (t *table) unit() string {
	if t.separator == "" {
		return "item"
	}
	return "line"
}

// columnOf returns the first column with a role, or noColumn.
func (t *table) columnOf(r role) int {
	return slices.IndexFunc(t.names, func(name string) bool { return roleOf(name) == r })
}

// pick returns each row's entry, and the cell that holds its count.
func (t *table) pick(words []int, countAt int) (entries []Entry, counts []string, err error) {
	category, clue, level := t.columnOf(categoryColumn), t.columnOf(clueColumn), t.columnOf(levelColumn)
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
		case countAt != noColumn && !isNumber(cellAt(cells, countAt)):
			return nil, nil, fmt.Errorf("%s has no number for its count, though others do: give one for all or for none", t.place(row))
		case countAt != noColumn:
			counts = append(counts, cells[countAt])
		}
		if t.separator != " " || slices.ContainsFunc(cells, isNumber) { // or else the line lacks its number
			entry.Text = cells[filled[0]]
		}
		if about := (About{cellAt(cells, category), cellAt(cells, clue), cellAt(cells, level)}); about != (About{}) {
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
	case t.separator == "" || t.separator == " ":
	case t.separator != "\t" && slices.ContainsFunc(cells, opens) && strings.Count(t.rows[row].Text, `"`)%2 == 1:
		return fmt.Errorf("%s opens a quotation that it does not close", t.place(row))
	case len(cells) > width && (t.column == "" || t.names != nil):
		return fmt.Errorf("%s has %d columns where the others have %d: put a cell that holds %q in quotes, or give --column",
			t.place(row), len(cells), width, t.separator)
	}
	return nil
}
