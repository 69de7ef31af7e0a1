package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// countColumn returns the column that the header names, or else the only one of a sheet that may be counts.
func (t *table) countColumn(word int) (int, error) {
	if named := withRole(t.names, countColumn); named != nil {
		return named[0], nil
	}
	possible := t.all(func(column int) bool {
		if t.separator == "" || column == word || column >= len(t.kinds) || t.kinds[column] != numbers || roleOf(cellAt(t.names, column)).isNumeric() {
			return false
		}
		isNumbering := column < word && t.numbersTheRows(column)
		if isNumbering {
			t.notes.Remarkf("took column %d as line numbers, not counts", column+1)
		}
		return !isNumbering
	})
	switch {
	case len(possible) == 0, len(possible) > 1 && t.column != "":
		return noColumn, nil
	case len(possible) > 1:
		return 0, fmt.Errorf(`%s has several numbers: add a header that calls one column "count", or give --column to read the words alone`, t.place(0))
	case cellAt(t.names, possible[0]) != "":
		t.notes.Remarkf("took the column %s as counts", notes.Quote(t.names[possible[0]]))
	default:
		t.notes.Remarkf("took the numbers in column %d as counts", possible[0]+1)
	}
	return possible[0], nil
}

// numbersTheRows reports whether a column is "1." "2." or "1)" "2)", or counts up, or holds the ranks in
// any order. Read as counts, such numbers would favour the last or the rarest words.
func (t *table) numbersTheRows(column int) bool {
	const spare = 10 // a tenth of the rows may have been deleted since they were ranked
	values, marked := make([]int, len(t.rows)), true
	for row := range t.rows {
		cell := cellAt(t.cells(row), column)
		digits := strings.TrimRight(cell, ".)")
		if !isDigits(digits) {
			return false
		}
		values[row], _ = strconv.Atoi(digits) // one that is too large is no rank either
		marked = marked && digits != cell
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(values)))
	areRanks := len(distinct) == len(values) && slices.Max(values) <= len(values)+len(values)/spare
	return marked || areRanks || countsUp(values)
}

// Counts are kept within float32, with room to halve the smallest.
const minCount, maxCount = 1e-30, 1e30

// weigh sets each entry's weight from its count.
func (t *table) weigh(entries []Entry, counts []string) error {
	n, at, problem := withPoint, 0, ""
	if t.separator != "" { // in a tree, the language sets the notation
		n, at, problem = chooseNotation(counts, t.separator == ";")
	}
	if problem != "" {
		return fmt.Errorf("line %d: "+problem, entries[at].Line, notes.Quote(counts[at]))
	}
	for i, e := range entries {
		value, ok := n.parse(counts[i])
		switch {
		case value < 0:
			return fmt.Errorf("%s %d, %s: the count %v is negative: give counts or probabilities, not logarithms", t.unit(), e.Line, notes.Quote(e.Text), value)
		case value > maxCount || !ok:
			return fmt.Errorf("%s %d, %s: the count is no plain number, or above the limit of %v", t.unit(), e.Line, notes.Quote(e.Text), maxCount)
		case value > 0:
			value = max(value, minCount)
		}
		entries[i].Weight = float32(value)
	}
	return nil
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
