package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// declaration matches the first line with which Excel names a file's separator.
var declaration = regexp.MustCompile(`^"?(?i:sep)=([\t;,|]?)"?$`)

// findHeader looks among the top lines for a header that names the columns. The header's separator becomes the file's.
func (s *sheet) findHeader() {
	var above []string
	number, below := int32(0), s.text
	split := newSplitter("")
	for line := range strings.Lines(s.text) {
		number, below = number+1, below[len(line):]
		line = strings.Trim(line[:min(len(line), MaxLineBytes)], " \n")
		if len(above) == 0 && declaration.MatchString(trim(line)) {
			s.spreadsheet, s.declaredAt = true, number
			s.separator = cmp.Or(declaration.FindStringSubmatch(trim(line))[1], "\t")
			continue
		}
		for separator := range strings.SplitSeq(cmp.Or(s.separator, cellSeparators+clueSeparator), "") {
			split.separator = separator
			if names := split.split(line); s.isHeader(line, names, split, above, below) {
				s.names, s.separator, s.headerAt = names, separator, number
				return
			}
		}
		if names := strings.Fields(strings.TrimLeft(line, "#")); s.spacedNames == nil && len(names) > 1 && countNamed(names) == len(names) {
			s.spacedNames = names
		}
		if trim(line) != "" && !isComment(line) {
			above = append(above, line)
		}
		if len(above) > maxTitleLines {
			return
		}
	}
}

// isHeader reports whether a line is a header that names the column of words. Names such as "word" could also be
// entries of a list, so the fewer known column names the line has, the more it must look like a spreadsheet's first
// row.
func (s *sheet) isHeader(line string, names []string, split splitter, above []string, below string) bool {
	if len(names) < 2 || slices.ContainsFunc(names, isNumber) {
		return false
	}
	named, separator := countNamed(names), split.separator
	isAsked := slices.ContainsFunc(names, func(name string) bool { return name != "" && strings.EqualFold(name, s.column) })
	isFirst := !slices.ContainsFunc(above, func(other string) bool { return len(split.split(other)) > 1 })
	runsOn := func(other string) bool { return strings.HasSuffix(other, separator) && isProse(other+line) }
	switch {
	case !isAsked && withRole(names, wordColumn, answerColumn, nameColumn) == nil:
		return false
	case isComment(line) && names[0] != "#":
		return named == len(names) && strings.Contains(below, separator)
	case trim(below) == "" && isFirst: // a list on one line
		return named == len(names) && !isProse(line)
	case isAsked, s.spreadsheet && isFirst && separator != clueSeparator:
		return true
	case runsOn(line), slices.ContainsFunc(above, runsOn):
		return false
	case named > 1:
		return (!isProse(line) || 2*named > len(names)) && (isFirst || trim(below) != "")
	}
	return isFirst && separator != clueSeparator && !strings.HasSuffix(line, separator) && withRole(names, wordColumn) != nil
}

// withoutHeading drops the header of a single column, and the titles above it. Outside a spreadsheet, "word" may be an
// entry of the list. So there a header must start with a capital that the next line lacks, or be a name for the column
// of words that is capitalised like "Word".
func (s *sheet) withoutHeading() []Entry {
	for i, line := range top(s.lines[:len(s.lines)-1]) {
		role, standsOut := roleOf(line.Text), isCapital(line.Text) && !isCapital(s.lines[i+1].Text)
		isPlainName := role == wordColumn && (s.spreadsheet || isCapital(line.Text) && line.Text != strings.ToUpper(line.Text))
		if isPlainName || standsOut && (role == wordColumn || role == answerColumn) || strings.EqualFold(line.Text, s.column) {
			s.skipTitles(s.lines[:i+1])
			return s.lines[i+1:]
		}
		if !hasSpace(line.Text) { // a single word is an entry, so the titles have ended
			break
		}
	}
	return s.lines
}

func isCapital(text string) bool { return strings.IndexFunc(text, unicode.IsUpper) == 0 }

// brokenNumber matches what a program writes in place of a missing or faulty number, such as "NaN" or "#N/A".
var brokenNumber = regexp.MustCompile(`^(?i:nan|inf|n/?a|null|none|#.*|\d.*)$`)

// skipTitlesOfCounts drops the rows without numbers that stand above a table with numbers. The last of them may be a
// header with unknown column names, and then gives the table its names.
func (t *table) skipTitlesOfCounts() {
	isData := func(cells []string) bool {
		for column, kind := range t.kinds {
			cell := cellAt(cells, column)
			if kind == numbers && !isNumber(cell) && (len(cells) != len(t.kinds) || !brokenNumber.MatchString(cell)) {
				return false
			}
		}
		return true
	}
	for row := range top(t.rows) {
		if !isData(t.cells(row)) {
			continue
		}
		if row > 0 && t.names == nil && len(t.cells(row-1)) == len(t.kinds) && !slices.ContainsFunc(t.cells(row-1), isNumber) {
			t.names = t.cells(row - 1)
		}
		t.skipTitles(t.rows[:row])
		t.rows = t.rows[row:]
		return
	}
}
