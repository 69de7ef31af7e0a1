package format

import (
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// readColumn reads one entry from each line, and fits any text. Only in a spreadsheet's export is a
// first line of "word" a header; anywhere else it is the word.
func readColumn(d *document) ([]Entry, error) {
	lines := d.lines
	if err := checkLineLengths(lines); err != nil {
		return nil, err
	}
	for i := range lines {
		if text := lines[i].Text; !IsPlainWord(text) {
			lines[i].Text = unquote(trim(strings.Trim(text, ",;|")))
		}
	}
	if !d.spreadsheet {
		return lines, nil
	}
	for i, line := range top(lines) {
		if roleOf(line.Text) == wordColumn {
			for _, title := range lines[:i+1] {
				d.notes.Add(notes.SkippedTitle, title.Text)
			}
			return lines[i+1:], nil
		}
		if !hasSpace(line.Text) { // a word, so no title
			break
		}
	}
	return lines, nil
}
