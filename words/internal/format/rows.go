package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// outsideNumber matches a comma that is not between digits, unlike the comma of 1,234.
var outsideNumber = regexp.MustCompile(`\D,|,\D`)

// separatorOf returns the separator between the cells of a line, or "". A separator after a clueMark is part of the
// clue.
func separatorOf(line string) string {
	if IsPlainWord(line) {
		return ""
	}
	rest := line[len(quoted.FindString(line)):]
	if mark := clueMark.FindStringIndex(rest); mark != nil && !strings.ContainsAny(rest[:mark[0]], cellSeparators) {
		return clueSeparator
	}
	for separator := range strings.SplitSeq(cellSeparators, "") {
		if strings.Contains(rest, separator) && (separator != "," || rest != line || outsideNumber.MatchString(rest)) {
			return separator
		}
	}
	return ""
}

// sample returns enough lines to tell how the file is laid out.
func (s *sheet) sample() []Entry { return s.lines[:min(len(s.lines), 10_000)] }

// commonestSeparator returns the separator that the most lines use, or "" if no line has a separator.
func (s *sheet) commonestSeparator() (commonest string) {
	votes := map[string]int{}
	for _, line := range s.sample() {
		votes[separatorOf(line.Text)]++
	}
	delete(votes, "")
	for separator := range strings.SplitSeq(cellSeparators+clueSeparator, "") {
		if votes[separator] > votes[commonest] {
			commonest = separator
		}
	}
	return commonest
}

// tableSplitter returns a splitter for the separator that the file names, or else for one that makes a table of its
// lines.
func (s *sheet) tableSplitter() (split splitter, isTable bool) {
	if separator := cmp.Or(s.separator, s.commonestSeparator()); separator != "" {
		split = newSplitter(separator)
		split.aligned, split.exact = separator == "\t", s.names != nil
		p := profileOf(s.sample(), split)
		// Under a header, an empty cell is a missing clue, unless the table is just words and counts.
		split.aligned = split.aligned && p.widest == 2 && (s.names == nil || len(s.names) == 2 && p.numbered > 0)
		if s.names != nil || p.isTable(separator, s.spreadsheet || s.column != "") {
			return split, true
		}
	}
	split, isTable = spaceSplitter(s.sample())
	return split, isTable && !s.hasTabs
}

// spaceSplitter returns a splitter for lines such as "cat 120". It finds how many numbers most lines have before their
// words and after them.
func spaceSplitter(lines []Entry) (split splitter, isTable bool) {
	before, after, using := map[int]int{}, map[int]int{}, 0
	for _, line := range lines {
		words := strings.Fields(line.Text)
		leading, trailing := numbersAtEnds(words)
		if leading+trailing > 0 {
			before[leading]++
			after[trailing]++
		}
		using += count(leading+trailing > 0 || len(words) > 1 && countNamed(words) == len(words) && len(before) == 0)
	}
	split = splitter{separator: " ", leading: commonest(before), trailing: commonest(after)}
	return split, len(before) > 0 && 2*using > len(lines)
}

// table makes a table of the lines. It drops the titles above the rows, and any header that has ended up among the
// rows because the file was sorted or joined to another.
func (s *sheet) table(split splitter) *table {
	t := &table{document: s.document, rows: s.lines, names: s.names, separator: split.separator}
	t.cells = func(row int) []string { return split.split(t.rows[row].Text) }
	if split.separator == " " {
		t.names = s.spacedNames
	}
	t.survey()
	hasNumbers := slices.Contains(t.kinds, numbers)
	t.rows = slices.DeleteFunc(t.rows, func(row Entry) bool {
		cells := split.split(row.Text)
		namesCounts := hasNumbers && !slices.ContainsFunc(cells, isNumber) && countNamed(cells) > 1 && withRole(cells, wordColumn) != nil
		if namesCounts {
			t.names = cells
		}
		return namesCounts || t.names != nil && slices.Equal(cells, t.names)
	})
	if hasNumbers && s.names == nil {
		t.skipTitlesOfCounts()
	}
	if len(t.names) == len(t.kinds)-1 && t.names != nil && t.kinds[0] == numbers { // row numbers often have no name
		t.names = slices.Insert(t.names, 0, "")
	}
	t.survey()
	return t
}
