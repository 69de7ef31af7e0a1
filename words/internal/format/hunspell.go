package format

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

// isHunspell reports whether a file is named .dic, or else has affix flags and a first line that is roughly its number
// of lines.
func (d *document) isHunspell() bool {
	first, rest, _ := strings.Cut(d.body, "\n")
	stated, err := strconv.Atoi(trim(first))
	lines := strings.Count(strings.TrimSpace(rest), "\n") + 1
	aboutRight := err == nil && 2*stated <= 3*lines && 2*lines <= 3*stated
	return d.extension == ".dic" || aboutRight && 10*strings.Count(rest, "/") >= lines
}

// readHunspell reads the stems of a .dic file. The affix flags are dropped, not applied. Other programs use the
// extension .dic for plain lists and tables, so the remaining text goes through readLines.
func readHunspell(d *document) ([]Entry, error) {
	d.text = strings.ReplaceAll(new(affixes).stems(d.text, d.notes), `\/`, "/")
	return readLines(d)
}

// stems reduces each line of a dictionary to its stem, or to an empty line if the stem is not a word. It looks only at
// ASCII bytes, so the text may be in any encoding.
func (a *affixes) stems(dictionary string, n *notes.Notes) string {
	first, _, _ := strings.Cut(skipSpace(dictionary, false), "\n")
	counted := isDigits(trim(first))
	var kept strings.Builder
	for line := range strings.Lines(dictionary) {
		stem, flags := cutStem(line, counted)
		if flags == "" || a.isWord(stem, flags) {
			kept.WriteString(stem)
		} else {
			n.Add(notes.SkippedNonWord, a.decoded(stem))
		}
		kept.WriteByte('\n')
	}
	return kept.String()
}

// morphology matches the fields that may follow a stem, such as po:noun.
var morphology = regexp.MustCompile(`[ \t]\w\w:.*`)

// cutStem returns the stem on a line of a .dic file, or "" if it has none, and the stem's flags. See hunspell(5).
func cutStem(line string, tabEndsStem bool) (stem, flags string) {
	isComment := strings.HasPrefix(line, "\t")
	line = strings.Trim(line, " \t\r\n")
	if isComment && hasSpace(line) || isDigits(strings.TrimPrefix(line, "\ufeff")) {
		return "", ""
	}
	if tabEndsStem {
		line, _, _ = strings.Cut(line, "\t")
	}
	for i := range len(line) {
		if line[i] == '/' && (i == 0 || line[i-1] != '\\') {
			flags, _, _ = strings.Cut(line[i+1:], " ")
			return line[:i], flags
		}
	}
	if strings.Contains(line, ":") {
		line = morphology.ReplaceAllString(line, "")
	}
	return line, ""
}
