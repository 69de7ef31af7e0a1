package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words/internal/notes"
)

// runningSeparator returns the separator of a list that runs along its lines, so that every cell is an entry.
// For any other sheet it returns "".
func (s *sheet) runningSeparator(isOutline bool) string {
	last := len(s.lines) - 1
	isLong := func(e Entry) bool { return utf8.RuneCountInString(e.Text) > game.MaxPhraseLength }
	isData := func(e Entry) bool { return isLong(e) || strings.ContainsAny(e.Text, cellSeparators) }
	// Under titles, the one line of a list must be too long to be a phrase.
	underTitles := last <= maxTitleLines && isLong(s.lines[last]) && !slices.ContainsFunc(s.lines[:last], isData)
	if last == 0 && !isOutline || underTitles {
		return s.loneSeparator(s.lines[last].Text)
	}
	for _, separator := range []string{";", ","} {
		if last > 0 && strings.Contains(s.text, separator) && s.wraps(separator) {
			return separator
		}
	}
	return ""
}

// loneSeparator returns what parts the entries of a list on one line, or "" if the line is one entry or row.
func (s *sheet) loneSeparator(line string) string {
	const maxRowBytes = 100 // a longer line is no table's only row
	if quotedCell.FindString(opening(line)) == line || s.spreadsheet && s.separator != "" && !strings.Contains(line, s.separator) {
		return ""
	}
	for separator := range strings.SplitSeq(cellSeparators, "") {
		if !strings.Contains(line, separator) {
			continue
		}
		cells := splitter{separator: separator}.split(opening(line))
		isRow := len(cells) == 2 && slices.ContainsFunc(cells, isNumber)
		isHeader := countNamed(cells) == len(cells) && s.separator != "" && !isProse(line)
		if isRow || isHeader {
			return ""
		}
		return separator
	}
	words := strings.FieldsFunc(opening(line), func(r rune) bool { return strings.ContainsRune(" :=", r) })
	switch leading, trailing := numbersAtEnds(words); {
	case len(words) < 2, len(line) <= maxRowBytes && leading+trailing > 0:
		return ""
	case len(words) == 2: // likelier a phrase than a list
		s.notes.Remarkf("read its one line as one phrase: if it is two words, put a comma between them")
		return ""
	}
	return " "
}

// wraps reports whether words between a separator run over several lines. Such lines end in the separator,
// except where a group of them ends. Or else they hold many single words, and differ in how many.
func (s *sheet) wraps(separator string) bool {
	const manyWords = 5 // more than the columns of most tables
	var unfinished, stopShort, phrases, clues, numbered, widest int
	var first string // the first line with several cells
	widths := map[int]int{}
	for i, line := range s.lines {
		cells := splitter{separator: separator}.split(line.Text[:min(len(line.Text), MaxLineBytes)])
		numbered += count(slices.ContainsFunc(cells, isNumber) || strings.Contains(line.Text, "\t"))
		if slices.Contains(cells, "") || 4*numbered > len(s.lines) {
			return false
		}
		widths[len(cells)]++
		widest = max(widest, len(cells))
		phrases += count(slices.ContainsFunc(cells, hasSpace))
		clues += count(len(cells) > 1 && hasSpace(cells[len(cells)-1]))
		ends := strings.HasSuffix(line.Text, separator)
		unfinished += count(ends)
		stopShort += count(!ends && len(cells) > 1 && i+1 < len(s.lines) && s.lines[i+1].Line == line.Line+1)
		if len(cells) > 1 && first == "" {
			first = line.Text
		}
	}
	if stopShort > 0 || 3*unfinished < len(s.lines) { // each group may have a title and a last line
		return s.separator == "" && phrases == 0 && widest >= manyWords && 4*widths[commonest(widths)] < 3*len(s.lines)
	}
	if isProse(first) || unfinished < len(s.lines) { // a spreadsheet pads every row, and adds no spaces
		return first != ""
	}
	names := splitter{separator: separator}.split(opening(first))
	hasHeader := s.separator != "" && (countNamed(names) > 1 || s.spreadsheet || roleOf(names[0]) == wordColumn)
	if first == "" || hasHeader || 2*clues > len(s.lines) {
		return false
	}
	s.notes.Remarkf("read every cell as a word, since the lines end in %q: if it is a table, remove those", separator)
	return true
}

// everyCell makes an entry of each cell that is not empty.
func (s *sheet) everyCell(separator string) (entries []Entry, err error) {
	if strings.Count(s.text, separator) >= MaxEntries {
		return nil, TooMany("entries")
	}
	closed := len(s.lines) > 1 && strings.HasSuffix(s.lines[len(s.lines)-1].Text, separator)
	for i, line := range s.lines {
		cells := splitter{separator: separator, aligned: true}.split(line.Text)
		if separator == " " && i < len(s.lines)-1 {
			cells = []string{line.Text} // a title
		}
		if closed && len(line.Text) <= game.MaxPhraseLength && len(slices.Compact(slices.Sorted(slices.Values(cells)))) < len(cells) {
			return nil, fmt.Errorf("line %d, %s, repeats a word, so it may be a phrase and not a list: "+
				"put each phrase in quotes, or take the last %q off the list", line.Line, notes.Quote(line.Text), separator)
		}
		for _, cell := range cells {
			entries = append(entries, Entry{Text: unquote(cell), Line: line.Line, Weight: 1})
		}
	}
	switch couldBePhrase := len(entries) == 2 || slices.ContainsFunc(entries, func(e Entry) bool { return hasSpace(e.Text) }); {
	case separator == " ":
		s.notes.Remarkf("read its one line as %d words between spaces: if it is one phrase, put it in quotes", len(entries))
	case len(s.lines) == 1 && couldBePhrase:
		s.notes.Remarkf("read its one line as %d entries between %q: if it is one phrase, put it in quotes", len(entries), separator)
	}
	return entries, checkLengths(entries, "line")
}

// isProse reports whether a line has a space after a separator, as people write it and programs do not.
func isProse(line string) bool { return strings.Contains(line, ", ") || strings.Contains(line, "; ") }

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// commonest returns the number that was counted most often, and of equals the largest.
func commonest(counts map[int]int) (best int) {
	for number, times := range counts {
		if times > counts[best] || times == counts[best] && number > best {
			best = number
		}
	}
	return best
}
