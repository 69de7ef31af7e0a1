package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// markerPattern matches the bullet or number that starts an item of an outline, and the item's first character. Group
// 2 is a number with a mark, as in "1." or "(1)". Group 5 is a bare number, which may be a count instead. The other
// groups hold the first character.
var markerPattern = regexp.MustCompile(`^(?:[-*] \[[ x]\] |[•◦▪▫‣●○■□►▸➢✓☐\x{f0b7}]|[-*+>·–—][ \t]|\(?[a-zA-Z]\))\s*(\S)` +
	`|^[(\[]?(\d{1,9})(?:\.\)|\.-|[.)\]、．]|- )(?:\s+(\S)|(\D))` +
	`|^(\d{1,9})[ \t]\s*([^-|:=,;\s])`)

// marker is the bullet or number at the start of a line.
type marker struct {
	length int // in bytes; 0 for a line that is no item
	number int // −1 for a bullet
	bare   bool
}

func markerOf(line string) marker {
	groups := markerPattern.FindStringSubmatch(line[:min(len(line), 64)])
	if groups == nil {
		return marker{number: -1}
	}
	m := marker{length: len(groups[0]) - len(groups[1]+groups[3]+groups[4]+groups[6]), number: -1, bare: groups[5] != ""}
	if number, err := strconv.Atoi(groups[2] + groups[5]); err == nil {
		m.number = number
	}
	return m
}

// removeMarkers reports whether the lines are an outline: numbered or bulleted items, perhaps under headings. If so,
// it strips the markers from the items, and drops the headings.
func (s *sheet) removeMarkers() bool {
	first := slices.IndexFunc(top(s.lines), func(line Entry) bool { return markerOf(line.Text).length > 0 })
	if first < 0 || s.spacedNames != nil && markerOf(s.lines[first].Text).number >= 0 {
		return false
	}
	markers := make([]marker, len(s.lines))
	var numbers []int
	var items, bare int
	for i, line := range s.lines {
		markers[i] = markerOf(line.Text)
		items += count(markers[i].length > 0)
		bare += count(markers[i].bare)
		if markers[i].number >= 0 {
			numbers = append(numbers, markers[i].number)
		}
	}
	// Up to half of the lines may be headings, but one line that starts like an item is no outline.
	mostlyItems := 2*items > len(s.lines) || 2*items == len(s.lines) && items > 1
	if !mostlyItems || 2*bare > items && !countsUp(numbers) {
		return false
	}
	s.separator, s.spreadsheet = "", false // whatever the file is called, its first item is no header
	s.hasTabs = len(numbers) > 0 && strings.Contains(s.lines[first].Text[:markers[first].length], "\t")
	s.keepItems(markers)
	return true
}

func (s *sheet) keepItems(markers []marker) {
	items, previous := s.lines[:0], -1
	for i, line := range s.lines {
		if markers[i].length > 0 {
			line.Text, previous = line.Text[markers[i].length:], markers[i].number
		} else if !lacksItsNumber(previous, markers[i+1:]) {
			s.notes.Add(notes.SkippedTitle, line.Text)
			continue
		}
		items = append(items, line)
	}
	s.lines = items
}

// lacksItsNumber reports whether a line without a marker is an item all the same: it stands in a gap
// of the numbering, or after its end.
func lacksItsNumber(previous int, following []marker) bool {
	following = following[:min(len(following), maxTitleLines)]
	next := slices.IndexFunc(following, func(m marker) bool { return m.length > 0 })
	return previous >= 0 && (next < 0 || following[next].number > previous+1)
}

// countsUp reports whether numbers, in the file's order, look like line numbers: most are one more than the previous
// number, and the rest skip a few deleted lines or start again. Sorted counts would repeat, or jump further.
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
