package format

import (
	"regexp"
	"slices"
	"strings"
)

// findHeaderSeparator notes the separator of a header among the top lines.
func (s *sheet) findHeaderSeparator() {
	for separator := range strings.SplitSeq(cellSeparators, "") {
		first := slices.IndexFunc(top(s.lines), func(line Entry) bool { return strings.Contains(line.Text, separator) })
		if s.separator == "" && first >= 0 && s.namesTheWords(splitter{separator: separator}.split(opening(s.lines[first].Text))) {
			s.separator = separator
		}
	}
}

// namesTheWords reports whether a row is a header. "Answer" and "name" are too common as words to show that
// by themselves.
func (s *sheet) namesTheWords(cells []string) bool {
	if len(cells) < 2 || slices.ContainsFunc(cells, isNumber) {
		return false
	}
	asked := slices.ContainsFunc(cells, func(cell string) bool { return cell != "" && strings.EqualFold(cell, s.column) })
	named := withRole(cells, wordColumn) != nil || withRole(cells, answerColumn, nameColumn) != nil && (countNamed(cells) > 1 || s.spreadsheet)
	return asked || named
}

// tableSplitter returns the separator that a header shows, or else the first that most lines use.
func (s *sheet) tableSplitter() (split splitter, isTable bool) {
	separators := []string{"\t", ";", ",", "|", " - ", ":", "=", " "}
	if s.separator != "" {
		separators = []string{s.separator}
	}
	for _, separator := range separators {
		if !strings.Contains(s.text, separator) {
			continue
		}
		if separator == " " {
			return s.spaceSplitter()
		}
		if split, isTable = s.trySeparator(separator); isTable {
			return split, true
		}
	}
	return split, false
}

// outsideNumber matches a comma that is not one of 1,234.
var outsideNumber = regexp.MustCompile(`\D,|,\D`)

func (s *sheet) trySeparator(separator string) (split splitter, isTable bool) {
	split.separator = separator
	var using, numbered, prose, phrases, widest int
	widths := map[int]int{} // from the first line with several cells on
	for _, line := range s.lines {
		cells := splitter{separator: separator, aligned: true}.split(line.Text)
		parted := len(cells) > 1 && (separator != "," || IsPlainWord(cells[0]) || outsideNumber.MatchString(line.Text))
		using += count(parted || strings.HasSuffix(line.Text, separator) || strings.HasPrefix(line.Text, separator))
		numbered += count(parted && slices.ContainsFunc(cells, isNumber))
		prose += count(parted && isProse(line.Text))
		phrases += count(parted && hasSpace(cells[0]))
		widest = max(widest, len(cells))
		if widest > 1 {
			widths[len(cells)]++
		}
	}
	split.aligned = separator == "\t" && widest == 2
	first := split.split(s.lines[0].Text)
	if s.separator != "" && countNamed(first) == len(first) && len(first) > 1 && !isProse(s.lines[0].Text) {
		return split, true // most rows may lack a clue
	}
	// A comma and a space on some lines is punctuation, unless the others are titles above a table of words.
	onSomeLines := len(widths) > 1 || using < len(s.lines) && 2*phrases > using
	isPunctuation := (separator == "," || separator == ";") && !s.spreadsheet && s.column == "" &&
		prose > 0 && 2*prose >= using && 2*numbered < using && onSomeLines
	return split, widest > 1 && 2*using > len(s.lines) && !isPunctuation
}

// spaceSplitter finds the numbers that most lines have before their words and after them.
func (s *sheet) spaceSplitter() (split splitter, isTable bool) {
	before, after, using := map[int]int{}, map[int]int{}, 0
	for _, line := range s.lines {
		words := strings.Fields(line.Text)
		leading, trailing := numbersAtEnds(words)
		if leading+trailing > 0 {
			before[leading]++
			after[trailing]++
		}
		using += count(leading+trailing > 0 || len(words) > 1 && countNamed(words) == len(words) && len(before) == 0)
	}
	split = splitter{separator: " ", leading: commonest(before), trailing: commonest(after)}
	return split, len(before) > 0 && 2*using > len(s.lines)
}

// table tells the rows from the header and the titles above it.
func (s *sheet) table(split splitter) *table {
	t := &table{document: s.document, rows: s.lines, separator: split.separator}
	t.cells = func(row int) []string { return split.split(t.rows[row].Text) }
	t.survey()
	start := s.firstDataRow(t)
	header := -1
	for i := range start {
		cells := t.cells(i)
		fits := len(cells) == len(t.kinds) || countNamed(cells) > 0 && len(cells) >= len(t.kinds)-1 || s.namesTheWords(cells)
		if fits && len(cells) > 1 && !slices.ContainsFunc(cells, isNumber) && countNamed(cells) >= countNamed(t.names) {
			t.names, header = cells, i
		}
	}
	if countNamed(t.names) > 0 {
		start = header + 1 // what follows a real header is data, and errors in it are reported
	}
	s.skipTitles(t.rows[:start-count(countNamed(t.names) > 1)])
	t.rows = t.rows[start:]
	if slices.Contains(t.kinds, numbers) { // sorting or joining files moves a header down
		t.rows = slices.DeleteFunc(t.rows, func(row Entry) bool {
			cells := split.split(row.Text)
			isHeader := s.namesTheWords(cells) && (countNamed(cells) > 1 || slices.Equal(cells, t.names))
			if isHeader {
				t.names = cells
			}
			return isHeader
		})
	}
	if len(t.names) == len(t.kinds)-1 && t.kinds[0] == numbers { // row numbers often have no name
		t.names = slices.Insert(t.names, 0, "")
	}
	if countNamed(t.names) == 0 {
		s.takeCommentedHeader(t, split)
	}
	t.survey()
	return t
}

// brokenNumber matches what a program writes where it has no number to write.
var brokenNumber = regexp.MustCompile(`^(?i:nan|inf|n/?a|null|none|#.*|\d.*)$`)

// firstDataRow returns the number of rows that stand above the data, the header among them.
func (s *sheet) firstDataRow(t *table) int {
	for i := range top(t.rows) {
		cells := t.cells(i)
		isData := len(cells) > 1
		for column, kind := range t.kinds {
			cell := cellAt(cells, column)
			isData = isData && (kind != numbers || isNumber(cell) || brokenNumber.MatchString(cell) && len(cells) == len(t.kinds))
		}
		switch {
		case s.namesTheWords(cells) && (t.separator != " " || countNamed(cells) == len(cells)):
			return i + 1
		case isData && slices.Contains(t.kinds, numbers):
			return i
		case isData && len(cells) >= len(t.kinds):
			return 0
		}
	}
	return 0
}

// takeCommentedHeader looks for a header such as "#word<tab>rank" among the comments.
func (s *sheet) takeCommentedHeader(t *table, split splitter) {
	for _, comment := range s.comments {
		// The # may mark a comment, or be the name of the column of row numbers.
		bare := trim(strings.TrimLeft(comment, "#"))
		for _, names := range [][]string{split.split(bare), split.split(comment), strings.Fields(bare)} {
			word := withRole(names, wordColumn, answerColumn)
			if len(names) == len(t.kinds) && countNamed(names) > 1 && word != nil && t.kinds[word[0]] == texts {
				t.names = names
			}
		}
	}
}
