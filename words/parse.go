package words

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// entry is a word or phrase as the file spells it. Until its format is known, it is a whole line.
type entry struct {
	text   string
	count  string // the cell that weight is read from
	line   int32
	weight float32
}

// parse finds the format of a text and returns its entries. Beyond the titles at the top, a format is
// judged on all lines alike, so that their order does not matter.
func parse(text, name string, changes *report) ([]entry, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the file is empty")
	}
	if text = withoutWrapping(text); looksLikeJSON(text) {
		return parseJSON(text)
	}
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
	hunspell := looksLikeHunspell(text, extension)
	lines, err := splitLines(text, hunspell, changes)
	if err != nil || len(lines) == 0 {
		return nil, err
	}
	if len(lines) == 1 {
		if entries, ok, err := parseOneLine(lines[0]); ok || err != nil {
			return entries, err
		}
	}
	for _, line := range lines {
		if len(line.text) > MaxLineBytes {
			return nil, errLineTooLong(line.line)
		}
	}
	if cells, ok := findSplitter(text, lines); ok {
		return parseTable(lines, cells, changes)
	}
	return parseColumn(lines, extension == ".csv" || extension == ".tsv", changes), nil
}

// withoutWrapping empties the comments at the top of a text, and a Markdown fence around it, so that
// JSON is recognised beneath them. Line numbers stay as they were.
func withoutWrapping(text string) string {
	const fence = "```"
	offset, lines := 0, 0
	for line := range strings.Lines(text) {
		if content := withoutComment(trim(line)); content != "" && !strings.HasPrefix(content, fence) || lines > MaxEntries {
			break
		}
		offset, lines = offset+len(line), lines+1
	}
	return strings.Repeat("\n", lines) + strings.TrimSuffix(strings.TrimRight(text[offset:], " \n"), fence)
}

// splitLines returns the lines that hold something, trimmed and without comments.
func splitLines(text string, hunspell bool, changes *report) ([]entry, error) {
	count := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
	if count > MaxEntries {
		return nil, errTooMany("lines")
	}
	lines := make([]entry, 0, count)
	var number int32
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if !isPlainWord(line) {
			if hunspell {
				line = hunspellStem(line)
			}
			line = withoutComment(trim(line))
			if strings.TrimLeft(line, " \t,;|:\"-=_*+") == "" { // a spreadsheet's empty row, or a rule
				continue
			}
			if strings.HasSuffix(line, ":") {
				changes.add(skippedTitle, line)
				continue
			}
		}
		lines = append(lines, entry{text: line, line: number, weight: 1})
	}
	return lines, nil
}

// isPlainWord is the fast path of every stage: most lines are just a–z.
func isPlainWord(text string) bool {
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

// withoutComment cuts a line at a # or // that starts it, or a # that stands between spaces.
func withoutComment(line string) string {
	if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") {
		return ""
	}
	for _, mark := range []string{" # ", "\t# "} {
		if before, _, found := strings.Cut(line, mark); found {
			line = trim(before)
		}
	}
	return line
}

// parseColumn reads one entry from each line. Only in a spreadsheet's export is a first line of "word"
// a header; anywhere else it is the word.
func parseColumn(lines []entry, spreadsheet bool, changes *report) []entry {
	for i := range lines {
		if text := lines[i].text; !isPlainWord(text) {
			lines[i].text = unquote(trim(strings.Trim(text, ",;|")))
		}
	}
	if !spreadsheet {
		return lines
	}
	for i, line := range lines[:min(len(lines), maxTitleLines+1)] {
		if roleOf(line.text) == wordColumn {
			for _, title := range lines[:i+1] {
				changes.add(skippedTitle, title.text)
			}
			return lines[i+1:]
		}
		if !strings.Contains(line.text, " ") { // a word, so no title
			break
		}
	}
	return lines
}

// parseOneLine reads a file of one line as words between separators, unless it is a table's header or a word
// and its count.
func parseOneLine(line entry) (entries []entry, ok bool, err error) {
	for _, separator := range []string{"\t", ";", ",", "|"} {
		count := strings.Count(line.text, separator) + 1
		if count == 1 {
			continue
		}
		if count > MaxEntries {
			return nil, false, errTooMany("entries")
		}
		cells := splitter{separator: separator}.split(line.text, make([]string, 0, count))
		if len(cells) == 2 && slices.ContainsFunc(cells, isNumber) || len(cells) > 1 && countNamed(cells) == len(cells) {
			break
		}
		entries = make([]entry, 0, len(cells))
		for _, cell := range cells {
			if len(cell) > MaxLineBytes {
				return nil, false, errLineTooLong(line.line)
			}
			if cell != "" {
				entries = append(entries, entry{text: cell, line: line.line, weight: 1})
			}
		}
		return entries, true, nil
	}
	return nil, false, nil
}
