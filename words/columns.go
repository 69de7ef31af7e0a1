package words

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// role is what a column holds, going by its name in a header or its key in JSON.
type role int

const (
	unknownColumn role = iota
	wordColumn
	countColumn
	otherColumn // a number that says nothing, or the opposite, about how common the word is
)

func roleOf(name string) role {
	const maxNameBytes = 32
	if len(name) > maxNameBytes {
		return unknownColumn
	}
	switch strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }), "")) {
	case "word", "words", "term", "token", "lemma", "headword", "phrase", "secret", "wort", "wörter", "palabra", "mot", "слово":
		return wordColumn
	case "count", "counts", "wordcount", "freq", "frequency", "freqcount", "occurrences", "weight", "probability",
		"anzahl", "häufigkeit", "frecuencia", "fréquence", "частота":
		return countColumn
	case "rank", "id", "index", "no", "nr", "row", "length", "len", "letters", "level", "difficulty", "year", "rang", "rango", "ранг":
		return otherColumn
	}
	return unknownColumn
}

func countNamed(cells []string) (n int) {
	for _, cell := range cells {
		if roleOf(cell) != unknownColumn {
			n++
		}
	}
	return n
}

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

// usualShape returns the shape of most rows. Between equals, one with numbers wins: the other is a header.
func usualShape(lines []entry, s splitter) shape {
	const maxShapes = 1024 // far more than any real table has
	rows := map[shape]int{}
	var cells []string
	for _, line := range lines {
		cells = s.split(line.text, cells)
		if found := shapeOf(cells); len(rows) < maxShapes || rows[found] > 0 {
			rows[found]++
		}
	}
	return slices.MaxFunc(slices.Collect(maps.Keys(rows)), func(a, b shape) int {
		return cmp.Or(cmp.Compare(rows[a], rows[b]), cmp.Compare(a.numbers, b.numbers), cmp.Compare(a.texts, b.texts))
	})
}

// noColumn is the index of a column that a table lacks.
const noColumn = -1

// chooseWordColumn returns the column that the header names, or else the only one of text.
func (t *table) chooseWordColumn() (int, error) {
	if i := t.named(wordColumn); i != noColumn {
		return i, nil
	}
	switch bits.OnesCount64(t.usual.texts) {
	case 0:
		return 0, errors.New("the table has numbers, but no column of words")
	case 1:
		return bits.TrailingZeros64(t.usual.texts), nil
	}
	return 0, fmt.Errorf(`line %d, %s, has several columns of text: add a header that calls one of them "word", `+
		`or, if each line is one phrase, put it in quotes`, t.rows[0].line, quote(t.rows[0].text))
}

// chooseCountColumn returns the column that the header names, or else the only one that may be counts.
func (t *table) chooseCountColumn(word int, changes *report) (int, error) {
	if i := t.named(countColumn); i != noColumn {
		return i, nil
	}
	count := noColumn
	for i := range t.usual.width() {
		switch {
		case t.usual.numbers>>i&1 == 0 || i == word:
		case i < len(t.header) && roleOf(t.header[i]) == otherColumn:
		case i < word && t.numbersTheRows(i):
			changes.remark(fmt.Sprintf("took column %d as line numbers, not counts", i+1))
		case count != noColumn:
			return 0, fmt.Errorf(`line %d, %s, has several numbers: add a header that calls one column "word" and one "count"`,
				t.rows[0].line, quote(t.rows[0].text))
		default:
			count = i
		}
	}
	if count != noColumn && count < len(t.header) {
		changes.remark(fmt.Sprintf("took the column %s as counts", quote(t.header[count])))
	}
	return count, nil
}

func (t *table) named(r role) int {
	return slices.IndexFunc(t.header, func(name string) bool { return roleOf(name) == r })
}

// numbersTheRows reports whether a column is "1." "2." or "1)" "2)", or holds nothing but the numbers
// from 0 or 1 to about the number of rows, once each. Read as counts, ranks would favour the rarest words.
func (t *table) numbersTheRows(column int) bool {
	const spare = 10 // a tenth of the rows may have been deleted since they were numbered
	seen := make([]bool, len(t.rows)+len(t.rows)/spare+1)
	marked, distinct := true, true
	var cells []string
	for _, row := range t.rows {
		if cells = t.split(row.text, cells); column >= len(cells) {
			return false
		}
		digits := strings.TrimRight(cells[column], ".)")
		marked = marked && digits != cells[column]
		if n, err := strconv.Atoi(digits); err != nil || n < 0 || n >= len(seen) || seen[n] {
			distinct = false
		} else {
			seen[n] = true
		}
		if !marked && !distinct {
			return false
		}
	}
	return true
}
