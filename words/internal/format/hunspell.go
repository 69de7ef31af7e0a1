package format

import "strings"

// readHunspell reads a .dic file, whose first line is the number of stems. The affix flags are dropped,
// not applied. Other programs call a plain list or a table .dic too, so the rest is read as any lines are.
func readHunspell(d *document) ([]Entry, error) {
	counted := isDigits(d.opening())
	if d.extension != ".dic" && (!counted || !strings.Contains(d.text, "/")) {
		return nil, errNoFit
	}
	var stems strings.Builder
	stems.Grow(len(d.text) + 1)
	for line := range strings.Lines(d.text) {
		stem, _ := cutStem(line, counted)
		stems.WriteString(strings.ReplaceAll(stem, `\/`, "/"))
		stems.WriteByte('\n')
	}
	d.text = stems.String()
	return readLines(d)
}

// cutStem returns the stem on a line of a .dic file, or "" if it has none, and the stem's flags. It
// looks only at ASCII bytes, so the line may be in any encoding. See hunspell(5).
func cutStem(line string, tabEndsStem bool) (stem, flags string) {
	isComment := strings.HasPrefix(line, "\t")
	line = strings.Trim(line, " \t\r\n")
	if isComment && hasSpace(line) || isDigits(line) {
		return "", ""
	}
	// Morphological fields follow a tab, or look like po:noun.
	if tabEndsStem {
		line, _, _ = strings.Cut(line, "\t")
	}
	for i := range len(line) {
		if line[i] == '/' && (i == 0 || line[i-1] != '\\') {
			flags, _, _ = strings.Cut(line[i+1:], " ")
			line = line[:i]
			break
		}
	}
	if colon := strings.IndexByte(line, ':'); colon > 2 && isOneOf(line[colon-3], " \t") {
		line = line[:colon-3]
	}
	return line, flags
}
