package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/notes"
)

// sheet is a document that is read line by line.
type sheet struct {
	*document
	lines       []Entry  // the non-empty lines below any header, trimmed and without comments
	names       []string // of the columns, if there is a header
	spacedNames []string // the names in a line such as "word count", which is a header only above numbers
	separator   string   // set if a header or a first line such as Excel's "sep=;" shows it
	spreadsheet bool     // the file says that it has rows and columns, by its name or its first line
	hasTabs     bool     // tabs follow an outline's numbers, so the space in "apollo 13" separates no columns

	headerAt, declaredAt int32 // the line numbers of the header and of "sep=;", or 0
}

// maxTitleLines is how many lines may stand above the first row of data.
const maxTitleLines = 10

// top returns the lines among which titles, a header and the first row must be.
func top(lines []Entry) []Entry { return lines[:min(len(lines), maxTitleLines+1)] }

// readLines reads an entry on each line, words between separators, or a table.
func readLines(d *document) ([]Entry, error) {
	s := &sheet{document: d, spreadsheet: d.extension == ".csv" || d.extension == ".tsv"}
	s.findHeader()
	if err := s.splitLines(); err != nil {
		return nil, err
	}
	isOutline := s.names == nil && s.removeMarkers()
	if len(s.lines) == 0 {
		return nil, nil
	}
	separator, err := s.runningSeparator(isOutline)
	if err != nil {
		return nil, err
	}
	if separator != "" {
		return s.everyCell(separator)
	}
	if err := checkLengths(s.lines, "line"); err != nil {
		return nil, err
	}
	if split, isTable := s.tableSplitter(); isTable {
		return s.table(split).entries()
	}
	for i, line := range s.lines {
		if !IsPlainWord(line.Text) {
			s.lines[i].Text = unquote(trim(strings.Trim(line.Text, ",;|")))
		}
	}
	return s.withoutHeading(), nil
}

// splitLines finds the lines that hold something.
func (s *sheet) splitLines() error {
	count := strings.Count(strings.TrimSuffix(s.text, "\n"), "\n") + 1
	if count > MaxEntries {
		return TooMany("lines")
	}
	s.lines = make([]Entry, 0, count)
	number := int32(1)
	for rest := s.text; rest != ""; {
		record := s.firstRecord(rest)
		if err := s.addLine(record, number); err != nil {
			return err
		}
		number += int32(1 + strings.Count(record, "\n"))
		rest = strings.TrimPrefix(rest[len(record):], "\n")
	}
	return nil
}

// firstRecord returns the first line of a text. In a spreadsheet, it includes the following lines while a quoted cell
// is still open.
func (s *sheet) firstRecord(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	if !s.spreadsheet && s.names == nil || strings.Count(line, `"`)%2 == 0 {
		return line
	}
	for separator := range strings.SplitSeq(cellSeparators, "") {
		if cells, size := newSplitter(separator).record(text[:min(len(text), MaxLineBytes)]); len(cells) > 1 {
			return strings.TrimSuffix(text[:size], "\n")
		}
	}
	return line
}

var (
	// commented matches a line up to a # that has spaces around it and is outside quotation marks.
	commented = regexp.MustCompile(`^((?:[^"]|"[^"]*")*?)[ \t]# `)
	// ordinal matches the start of "#1 swimmer", which is no comment.
	ordinal = regexp.MustCompile(`^#\d`)
	// endsInPhrase matches a line that ends in several words.
	endsInPhrase = regexp.MustCompile(`\pL +\pL\D*$`)
)

func (s *sheet) addLine(record string, number int32) error {
	text := trim(record)
	switch {
	case number == s.headerAt, number == s.declaredAt:
		return nil
	case IsPlainWord(text):
	case strings.TrimLeft(text, " \t,;|:\"-=_*+") == "": // a spreadsheet's empty row, or a rule
		return nil
	case number > s.headerAt && s.isRow(text):
	case isComment(text):
		return nil
	case strings.HasSuffix(text, ":") && separatorOf(text[:len(text)-1]) != "\t" && !clueMark.MatchString(text[:len(text)-1]):
		s.notes.Add(notes.SkippedTitle, text)
		return nil
	case strings.Contains(text, "# ") && commented.MatchString(text):
		before := trim(commented.FindStringSubmatch(text)[1])
		if separatorOf(before) != "" && !isDigits(before[len(before)-1:]) {
			break // in a row of cells, # is text
		}
		if endsInPhrase.MatchString(before) {
			return message.Error("list_comment_or_phrase",
				`in line {line}, "{text}", the # may start a comment or belong to the phrase: put the phrase in quotes, or the comment on a line of its own`,
				number, message.Short(text))
		}
		text = before
	}
	if number < s.headerAt {
		s.notes.Add(notes.SkippedTitle, text)
		return nil
	}
	if s.names != nil && s.separator == "\t" {
		text = record // its first cell may be empty
	}
	s.lines = append(s.lines, Entry{Text: text, Line: number, Weight: 1})
	return nil
}

// isRow reports whether a line is a row of a spreadsheet's cells, in which # is text. No word starts with #, so a line
// that starts with # is still a comment if the first column holds the words.
func (s *sheet) isRow(line string) bool {
	if s.names != nil {
		isCommentedOut := isComment(line) && slices.Contains(withRole(s.names, wordColumn, answerColumn, nameColumn), 0)
		return strings.Contains(line, s.separator) && !isCommentedOut
	}
	if !s.spreadsheet {
		return false
	}
	separator := separatorOf(line)
	return separator != "" && separator != clueSeparator && !isComment(ordinal.ReplaceAllString(line, ""))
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

// trim removes white space from both ends, and also the invisible characters that pasted and joined files pick up.
func trim(text string) string { return strings.TrimFunc(text, isBlank) }

func isBlank(r rune) bool { return unicode.IsSpace(r) || r >= '\u200b' && unicode.Is(unicode.Cf, r) }

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
}

func hasSpace(cell string) bool { return strings.Contains(cell, " ") }
