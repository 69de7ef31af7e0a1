package format

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// shape says what kind of thing each cell of a row is; bit i is column i.
type shape struct{ texts, numbers uint64 }

func shapeOf(cells []string) (s shape) {
	for i, cell := range cells {
		if isNumber(cell) {
			s.numbers |= 1 << i
		} else if cell != "" {
			s.texts |= 1 << i
		}
	}
	return s
}

func (s shape) width() int { return bits.Len64(s.texts | s.numbers) }

func (s shape) isText(column int) bool { return s.texts>>column&1 != 0 }

func (s shape) isNumber(column int) bool { return s.numbers>>column&1 != 0 }

// usualShape returns the shape of most rows. Between equals, one with numbers wins: the other is a header.
func usualShape(lines []Entry, s splitter) shape {
	const maxShapes = 1024 // far more than any real table has
	rows := map[shape]int{}
	var cells []string
	for _, line := range lines {
		cells = s.split(line.Text, cells)
		if found := shapeOf(cells); len(rows) < maxShapes || rows[found] > 0 {
			rows[found]++
		}
	}
	return slices.MaxFunc(slices.Collect(maps.Keys(rows)), func(a, b shape) int {
		return cmp.Or(cmp.Compare(rows[a], rows[b]), cmp.Compare(a.numbers, b.numbers), cmp.Compare(a.texts, b.texts))
	})
}

// chooseWordColumn returns the column that the header names, or else the only one of text.
func (t *table) chooseWordColumn() (int, error) {
	texts := bits.OnesCount64(t.usual.texts)
	switch named := indexOfRole(t.header, wordRoles...); {
	case named != noColumn && (roleOf(t.header[named]) == wordColumn || !t.usual.isNumber(named)):
		if texts > 1 && indexOfRole(t.header, countColumn) == noColumn {
			t.notes.Remarkf("took the words from the column %s alone", notes.Quote(t.header[named]))
		}
		return named, nil
	case texts == 0:
		return 0, errors.New("the table has numbers, but no column of words")
	case texts == 1:
		return bits.TrailingZeros64(t.usual.texts), nil
	}
	return 0, fmt.Errorf(`line %d, %s, has several columns of text: add a header that calls one of them "word", `+
		`or, if each line is one phrase, put it in quotes`, t.rows[0].line, notes.Quote(t.rows[0].Text))
}

// chooseCountColumn returns the column that the header names, or else the only one that may be counts.
func (t *table) chooseCountColumn(word int) (int, error) {
	if i := indexOfRole(t.header, countColumn); i != noColumn {
		return i, nil
	}
	count := noColumn
	for i := range t.usual.width() {
		switch {
		case !t.usual.isNumber(i) || i == word:
		case i < len(t.header) && roleOf(t.header[i]) == otherColumn:
		case i < word && t.numbersTheRows(i):
			t.notes.Remarkf("took column %d as line numbers, not counts", i+1)
		case count != noColumn:
			return 0, fmt.Errorf(`line %d, %s, has several numbers: add a header that calls one column "word" and one "count"`,
				t.rows[0].line, notes.Quote(t.rows[0].Text))
		default:
			count = i
		}
	}
	switch {
	case count == noColumn:
	case count < len(t.header):
		t.notes.Remarkf("took the column %s as counts", notes.Quote(t.header[count]))
	default:
		t.notes.Remarkf("took the numbers in column %d as counts", count+1)
	}
	return count, nil
}

// numbersTheRows reports whether a column is "1." "2." or "1)" "2)", or counts up, or holds the ranks in
// any order. Read as counts, such numbers would favour the last or the rarest words.
func (t *table) numbersTheRows(column int) bool {
	numbers := make([]int, 0, len(t.rows))
	marked := true
	var cells []string
	for _, row := range t.rows {
		cells = t.split(row.Text, cells)
		if column >= len(cells) {
			return false
		}
		digits := strings.TrimRight(cells[column], ".)")
		number, err := strconv.Atoi(digits)
		if err != nil || number < 0 {
			return false
		}
		marked = marked && digits != cells[column]
		numbers = append(numbers, number)
	}
	return marked || countsUp(numbers) || areRanks(numbers)
}

// areRanks reports whether the numbers run from 0 or 1 to about as many as there are, once each.
func areRanks(numbers []int) bool {
	const spare = 10 // a tenth of the rows may have been deleted since they were numbered
	seen := make([]bool, len(numbers)+len(numbers)/spare+1)
	for _, n := range numbers {
		if n >= len(seen) || seen[n] {
			return false
		}
		seen[n] = true
	}
	return true
}
