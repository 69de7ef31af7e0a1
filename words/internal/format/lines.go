package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman/words/internal/notes"
)

// sheet is a document that is read line by line.
type sheet struct {
	*document
	lines       []Entry  // those that hold something, trimmed and without comments
	comments    []string // the last among the top lines, one of which may be a header
	separator   string   // if a header or a first line such as Excel's "sep=;" shows it
	spreadsheet bool     // the file says that it has rows and columns, by its name or its first line
}

// maxTitleLines is how many lines may stand above the first row of data.
const maxTitleLines = 10

// top returns the lines among which titles, a header and the first row must be.
func top(lines []Entry) []Entry { return lines[:min(len(lines), maxTitleLines+1)] }

// readLines reads an entry on each line, words between separators, or a table.
func readLines(d *document) ([]Entry, error) {
	s := &sheet{document: d, spreadsheet: d.extension == ".csv" || d.extension == ".tsv"}
	if err := s.splitLines(); err != nil {
		return nil, err
	}
	s.findHeaderSeparator()
	s.lines = slices.DeleteFunc(s.lines, func(line Entry) bool {
		isHeading := strings.HasSuffix(line.Text, ":") && (s.separator == "" || !strings.Contains(line.Text, s.separator))
		if isHeading {
			d.notes.Add(notes.SkippedTitle, line.Text)
		}
		return isHeading
	})
	isOutline := s.removeMarkers()
	if len(s.lines) == 0 {
		return nil, nil
	}
	if separator := s.runningSeparator(isOutline); separator != "" {
		return s.everyCell(separator)
	}
	if err := checkLengths(s.lines, "line"); err != nil {
		return nil, err
	}
	if split, isTable := s.tableSplitter(); isTable {
		return s.table(split).entries()
	}
	return s.oneColumn(), nil
}

var (
	declaration = regexp.MustCompile(`^"?(?i:sep)=(.?)"?$`)
	// commented matches a line up to a # between spaces that no quotation encloses.
	commented = regexp.MustCompile(`^((?:[^"]|"[^"]*")*?)[ \t]# `)
	// endsInPhrase matches a line whose last cell has several words.
	endsInPhrase = regexp.MustCompile(`\pL +\pL[^\t,;|"]*$`)
)

// splitLines finds the lines that hold something.
func (s *sheet) splitLines() error {
	count := strings.Count(strings.TrimSuffix(s.text, "\n"), "\n") + 1
	if count > MaxEntries {
		return TooMany("lines")
	}
	s.lines = make([]Entry, 0, count)
	number := int32(1)
	for rest := s.text; rest != ""; {
		record := cutRecord(rest)
		if err := s.addLine(trim(record), number); err != nil {
			return err
		}
		number += int32(1 + strings.Count(record, "\n"))
		rest = strings.TrimPrefix(rest[len(record):], "\n")
	}
	return nil
}

func (s *sheet) addLine(text string, number int32) error {
	switch {
	case IsPlainWord(text):
	case isComment(text):
		if len(s.lines) <= maxTitleLines {
			s.comments = append(s.comments[max(0, len(s.comments)-maxTitleLines):], opening(text))
		}
		return nil
	case strings.TrimLeft(text, " \t,;|:\"-=_*+") == "": // a spreadsheet's empty row, or a rule
		return nil
	case len(s.lines) == 0 && declaration.MatchString(text):
		s.separator, s.spreadsheet = cmp.Or(declaration.FindStringSubmatch(text)[1], "\t"), true
		return nil
	case strings.Contains(text, "# ") && commented.MatchString(text):
		before := trim(commented.FindStringSubmatch(text)[1])
		if endsInPhrase.MatchString(before) {
			return fmt.Errorf("in line %d, %s, the # may start a comment or belong to the phrase: "+
				"put the phrase in quotes, or the comment on a line of its own", number, notes.Quote(text))
		}
		text = before
	}
	s.lines = append(s.lines, Entry{Text: text, Line: number, Weight: 1})
	return nil
}

// oneColumn takes each line for an entry. Only in a spreadsheet's export is a first
// line of "word" a header; anywhere else it is the word.
func (s *sheet) oneColumn() []Entry {
	for i, line := range s.lines {
		if !IsPlainWord(line.Text) {
			s.lines[i].Text = unquote(trim(strings.Trim(line.Text, ",;|")))
		}
	}
	for i, line := range top(s.lines) {
		if s.spreadsheet && (roleOf(line.Text) == wordColumn || strings.EqualFold(line.Text, s.column)) {
			s.skipTitles(s.lines[:i+1])
			return s.lines[i+1:]
		}
		if !hasSpace(line.Text) { // a word, so no title
			break
		}
	}
	return s.lines
}

func (d *document) skipTitles(lines []Entry) {
	for _, line := range lines {
		d.notes.Add(notes.SkippedTitle, line.Text)
	}
}

// IsPlainWord reports whether text is just a–z. Most lines are, so this is the fast path of every stage.
func IsPlainWord(text string) bool {
	for i := range len(text) {
		if text[i]-'a' >= 26 {
			return false
		}
	}
	return text != ""
}

// trim also removes the invisible characters that pasted and joined files pick up.
func trim(text string) string { return strings.TrimFunc(text, isBlank) }

func isBlank(r rune) bool { return unicode.IsSpace(r) || r >= '\u200b' && unicode.Is(unicode.Cf, r) }

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
}

func hasSpace(cell string) bool { return strings.Contains(cell, " ") }
