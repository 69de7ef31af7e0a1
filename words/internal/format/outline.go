package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/words/internal/notes"
)

// markerKind is what stands before an item of an outline.
type markerKind uint8

const (
	noMarker     markerKind = iota
	bullet                  // also a letter, as in "a)"
	markedNumber            // "1.", "1)" or "(1)"
	bareNumber              // "1 ", which may be a count instead
)

// marker is the start of a line.
type marker struct {
	kind   markerKind
	length uint8 // in bytes
	number int32
}

// readOutline reads lines that are numbered or bulleted, in sections or not. What follows the markers may
// be in any format of cells.
func readOutline(d *document) ([]Entry, error) {
	if !slices.ContainsFunc(top(d.lines), isItem) || d.hasHeader() {
		return nil, errNoFit
	}
	markers := make([]marker, len(d.lines))
	var numbers []int
	var items, bare, tabbed int
	for i, line := range d.lines {
		m := markerOf(line.Text)
		markers[i] = m
		if m.kind != noMarker {
			items++
		}
		if m.kind >= markedNumber {
			numbers = append(numbers, int(m.number))
		}
		if m.kind >= markedNumber && line.Text[m.length] == '\t' {
			tabbed++
		}
		if m.kind == bareNumber {
			bare++
		}
	}
	// Up to half of the lines may be headings, but one line that starts like an item is no outline.
	mostlyItems := 2*items > len(d.lines) || 2*items == len(d.lines) && items > 1
	if !mostlyItems || 2*bare > items && !countsUp(numbers) {
		return nil, errNoFit
	}
	if len(numbers) > 0 {
		d.notes.Remarkf("took the numbers before the words as line numbers, not counts")
	}
	if tabbed == items {
		d.declared = "\t" // so the 13 of "apollo 13" is no column
	}
	d.removeMarkers(markers)
	d.spreadsheet = false // whatever the file is called, its first item is no header
	if len(d.lines) == 1 {
		return readColumn(d) // one item, even if it has several words
	}
	return readCells(d)
}

// removeMarkers leaves the text of each item, and drops the headings between them.
func (d *document) removeMarkers(markers []marker) {
	items := d.lines[:0]
	var previous marker
	for i, line := range d.lines {
		if m := markers[i]; m.kind != noMarker {
			line.Text, previous = trim(line.Text[m.length:]), m
		} else if !lacksItsNumber(previous, markers[i+1:]) {
			d.notes.Add(notes.SkippedTitle, line.Text)
			continue
		}
		items = append(items, line)
	}
	d.lines = items
}

// lacksItsNumber reports whether a line without a marker is an item all the same: it stands in a gap
// of the numbering, or after its end.
func lacksItsNumber(previous marker, following []marker) bool {
	if previous.kind < markedNumber {
		return false
	}
	for _, next := range following[:min(len(following), maxTitleLines)] {
		if next.kind != noMarker {
			return next.number > previous.number+1
		}
	}
	return true
}

func isItem(line Entry) bool { return markerOf(line.Text).kind != noMarker }

// markerOf finds the marker at the start of a line. Some text must follow it.
func markerOf(line string) marker {
	m := bulletOf(line)
	if m.kind == noMarker {
		m = numberOf(line)
	}
	if trim(line[m.length:]) == "" {
		return marker{}
	}
	return m
}

func bulletOf(line string) marker {
	for _, box := range []string{"- [ ] ", "- [x] ", "* [ ] ", "* [x] "} {
		if strings.HasPrefix(line, box) {
			return marker{kind: bullet, length: uint8(len(box))}
		}
	}
	first, size := utf8.DecodeRuneInString(line)
	spaced := size < len(line) && isOneOf(line[size], " \t")
	if strings.ContainsRune("•◦▪▫‣●○■□►▸➢✓☐\uf0b7", first) || spaced && strings.ContainsRune("-*+>·–—", first) {
		return marker{kind: bullet, length: uint8(size)}
	}
	if lettered := strings.TrimPrefix(line, "("); len(lettered) > 2 && isASCIILetter(lettered[0]) && lettered[1] == ')' {
		return marker{kind: bullet, length: uint8(len(line) - len(lettered) + len("a)"))}
	}
	return marker{}
}

func numberOf(line string) marker {
	const maxDigits = 9
	digits := line
	if isOneOf(line[0], "([") {
		digits = line[1:]
	}
	rest := strings.TrimLeft(digits, "0123456789")
	digits = digits[:len(digits)-len(rest)]
	if digits == "" || len(digits) > maxDigits || rest == "" {
		return marker{}
	}
	number, _ := strconv.Atoi(digits) // cannot fail
	m := marker{kind: markedNumber, length: uint8(len(line) - len(rest)), number: int32(number)}
	for _, mark := range []string{".)", ".-", ".", ")", "]", "- ", "、", "．"} {
		if text, marked := strings.CutPrefix(rest, mark); marked && text != "" && !isDigit(text[0]) {
			m.length += uint8(len(mark))
			return m
		}
	}
	// In "1 - apple" and "1 | apple", the number has a column of its own.
	if text := trim(rest); isDigit(line[0]) && isOneOf(rest[0], " \t") && text != "" && !isOneOf(text[0], "-|:=,;") {
		m.kind = bareNumber
		return m
	}
	return marker{}
}

// countsUp reports whether numbers, in the file's order, number its lines: most are one more than the
// last, and the others follow deleted lines or start again. Sorted counts would repeat, or leap.
func countsUp(numbers []int) bool {
	const maxGap = 3
	steps, others := 0, 0
	for i := 1; i < len(numbers); i++ {
		step := numbers[i] - numbers[i-1]
		restarts := step < 0 && numbers[i] <= max(1, numbers[0])
		switch {
		case step == 1:
			steps++
		case restarts, step > 1 && step <= maxGap:
			others++
		default:
			return false
		}
	}
	return steps > others
}
