package format

import (
	"path/filepath"
	"strings"
	"unicode"

	"github.com/hangman/hangman/words/internal/notes"
)

// document is a file as text, which the formats take turns to look at.
type document struct {
	text        string // UTF-8, with \n for line ends
	body        string // the text after the blank lines and comments at its top
	skipped     int    // the number of those
	extension   string // in lower case, with its dot
	spreadsheet bool   // the file says that it has rows and columns, by its name or its first line
	notes       *notes.Notes

	// splitLines sets these.
	lines    []Entry  // those that hold something, trimmed and without comments
	comments []string // the last comments among the top lines, one of which may be a header
	declared string   // the separator, if a first line such as Excel's "sep=;" or the numbering shows it
}

func newDocument(text, name string, n *notes.Notes) *document {
	d := &document{text: withoutFence(text), notes: n}
	d.body, d.skipped = skipComments(d.text)
	d.extension = filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
	d.spreadsheet = d.extension == ".csv" || d.extension == ".tsv"
	return d
}

// maxTitleLines is how many lines may stand above the first row of data.
const maxTitleLines = 10

// top returns the lines among which titles, a header and the first row must be.
func top(lines []Entry) []Entry { return lines[:min(len(lines), maxTitleLines+1)] }

// firstLine returns the first line that is neither blank nor a comment.
func (d *document) firstLine() string {
	line, _, _ := strings.Cut(d.body, "\n")
	return trim(line)
}

// opening returns as much of the first line as it takes to recognise a format, without its comment.
func (d *document) opening() string {
	line := d.firstLine()
	return withoutComment(line[:min(len(line), maxOpeningBytes)])
}

// maxOpeningBytes keeps slow patterns away from the length of a list on one line.
const maxOpeningBytes = 200

// skipComments takes the blank lines and comments off the top of a text.
func skipComments(text string) (rest string, skipped int) {
	for ; text != ""; skipped++ {
		line, after, _ := strings.Cut(text, "\n")
		if line = trim(line); line != "" && !isComment(line) {
			break
		}
		text = after
	}
	return text, skipped
}

// withoutFence removes a Markdown code fence around a text. Line numbers stay as they were.
func withoutFence(text string) string {
	const fence = "```"
	text = strings.TrimSuffix(strings.TrimRight(text, " \n"), fence)
	rest, skipped := skipComments(text)
	if line, after, _ := strings.Cut(rest, "\n"); strings.HasPrefix(trim(line), fence) {
		return strings.Repeat("\n", skipped+1) + after
	}
	return text
}

// splitLines finds the lines, and skips the headings, which end in a colon.
func (d *document) splitLines() error {
	count := strings.Count(strings.TrimSuffix(d.text, "\n"), "\n") + 1
	if count > MaxEntries {
		return TooMany("lines")
	}
	d.lines = make([]Entry, 0, count)
	number := int32(1)
	for rest := d.text; rest != ""; number++ {
		line, after, _ := strings.Cut(rest, "\n")
		if IsPlainWord(line) {
			d.lines = append(d.lines, Entry{Text: line, line: number, Weight: 1})
			rest = after
			continue
		}
		record, content := cutRecord(rest, line)
		d.addLine(content, number)
		if len(d.lines) <= maxTitleLines && strings.HasPrefix(trim(line), "#") && len(line) <= MaxLineBytes {
			recent := d.comments[max(0, len(d.comments)-maxTitleLines):]
			d.comments = append(recent, trim(line))
		}
		number += int32(strings.Count(record, "\n"))
		rest = strings.TrimPrefix(rest[len(record):], "\n")
	}
	return nil
}

func (d *document) addLine(text string, number int32) {
	switch {
	case strings.TrimLeft(text, " \t,;|:\"-=_*+") == "": // a spreadsheet's empty row, or a rule
	case len(d.lines) == 0 && declaredSeparator(text) != "":
		d.declared, d.spreadsheet = declaredSeparator(text), true
	case strings.HasSuffix(text, ":") && !d.isRowOfHeader(text):
		d.notes.Add(notes.SkippedTitle, text)
	default:
		d.lines = append(d.lines, Entry{Text: text, line: number, Weight: 1})
	}
}

// declaredSeparator returns the separator that a line such as "sep=;" names, or "".
func declaredSeparator(line string) string {
	separator, declared := strings.CutPrefix(strings.ToLower(strings.Trim(line, `"`)), "sep=")
	switch {
	case !declared || len(separator) > 1:
		return ""
	case separator == "": // trimmed away
		return "\t"
	}
	return separator
}

// checkLineLengths applies [MaxLineBytes], from which only a list on one line is exempt.
func checkLineLengths(lines []Entry) error {
	for _, line := range lines {
		if len(line.Text) > MaxLineBytes {
			return errLineTooLong(line.line)
		}
	}
	return nil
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
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r >= '\u200b' && unicode.Is(unicode.Cf, r)
	})
}

// withoutComment cuts a trimmed line at a # or // that starts it, or a # that stands between spaces.
func withoutComment(line string) string {
	if isComment(line) {
		return ""
	}
	if !strings.Contains(line, "#") {
		return line
	}
	return trim(line[:commentAt(line)])
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//")
}

// commentAt returns where the comment at the end of a line starts, or the line's length.
func commentAt(line string) int {
	for _, mark := range []string{" # ", "\t# "} {
		line, _, _ = strings.Cut(line, mark)
	}
	return len(line)
}
