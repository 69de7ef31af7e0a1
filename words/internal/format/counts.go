package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/notes"
)

// countColumn returns the column that the header names as the counts, or else the only column of a sheet that may hold
// counts, or else noColumn.
func (t *table) countColumn(word int) (int, error) {
	if named := withRole(t.names, countColumn); named != nil {
		return named[0], nil
	}
	possible := t.all(func(column int) bool {
		isUnknown := column != word && roleOf(cellAt(t.names, column)) == unknownColumn
		return t.separator != "" && isUnknown && column < len(t.kinds) && t.kinds[column] == numbers && !t.numbersTheRows(column, word)
	})
	switch {
	case len(possible) == 1 && (cellAt(t.names, possible[0]) == "" || t.spreadsWidely(possible[0])):
		return possible[0], nil
	case len(possible) == 0, t.column != "":
		return noColumn, nil
	}
	return 0, message.Error("list_which_counts",
		`{unit} {line}, "{text}", has numbers that may or may not be counts: add a header that calls each such column "count" or "rank"`,
		t.unit(), t.rows[0].Line, message.Short(t.rows[0].Text))
}

// spreadsWidely reports whether a column's largest number is many times its smallest. That is true of word counts, but
// not of points or years.
func (t *table) spreadsWidely(column int) bool {
	const leastRatio = 10
	least, most := maxCount, 0.0
	for row := range t.rows {
		value, _ := withPoint.parse(cellAt(t.cells(row), column))
		least, most = min(least, value), max(most, value)
	}
	return most > leastRatio*max(least, 0)
}

// numbersTheRows reports whether a column holds row numbers and not counts. Its numbers must count up or, in a column
// before the words, be written as "1." or "1)" or be ranks in any order. Read as counts, such numbers would favour the
// last or the rarest words.
func (t *table) numbersTheRows(column, word int) bool {
	const spare = 10 // a tenth of the rows may have been deleted since they were ranked
	values, marked := make([]int, len(t.rows)), true
	for row := range t.rows {
		cell := cellAt(t.cells(row), column)
		digits := strings.TrimRight(cell, ".)")
		if !isDigits(digits) {
			return false
		}
		values[row], _ = strconv.Atoi(digits) // on overflow this is the largest int, which is not a rank
		marked = marked && digits != cell
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(values)))
	areRanks := len(distinct) == len(values) && slices.Max(values) <= len(values)+len(values)/spare
	if column > word {
		return values[0] <= 1 && countsUp(values)
	}
	return marked || areRanks || countsUp(values)
}

// Counts are kept within float32, with room to halve the smallest.
const minCount, maxCount = 1e-30, 1e30

// weigh sets each entry's weight from its count.
func (t *table) weigh(entries []Entry, counts []string) error {
	n, at, problem := withPoint, 0, ""
	if t.separator != "" { // JSON, YAML and code always have a decimal point
		n, at, problem = chooseNotation(counts, t.separator == ";")
	}
	if problem != "" {
		return message.Error("list_bad_count", "line {line}: {problem}", entries[at].Line, fmt.Sprintf(problem, message.Short(counts[at])))
	}
	for i, e := range entries {
		value, ok := n.parse(counts[i])
		switch {
		case value < 0:
			return message.Error("list_bad_count",
				`{unit} {line}, "{text}": the count {count} is negative: give counts or probabilities, not logarithms`,
				t.unit(), e.Line, message.Short(e.Text), value)
		case value > maxCount || !ok:
			return message.Error("list_bad_count", `{unit} {line}, "{text}": the count is not a plain number, or is above the limit of {limit}`,
				t.unit(), e.Line, message.Short(e.Text), maxCount)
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
