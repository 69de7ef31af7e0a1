package words

import "strings"

// looksLikeHunspell recognises a .dic file: its first line is the number of stems.
func looksLikeHunspell(text, extension string) bool {
	for line := range strings.Lines(text) {
		if line = withoutComment(trim(line)); line != "" {
			return extension == ".dic" || isDigits(line) && strings.Contains(text, "/")
		}
	}
	return false
}

// hunspellStem returns the stem on a line of a .dic file, or "" if it has none. The affix flags are
// dropped, not applied: their rules are in another file.
func hunspellStem(line string) string {
	comment := strings.HasPrefix(line, "\t") && strings.Contains(trim(line), " ")
	if line = trim(line); comment || isDigits(line) {
		return ""
	}
	line, _, _ = strings.Cut(line, "/")
	// Morphological fields, such as po:noun, follow a tab or a space.
	if colon := strings.IndexByte(line, ':'); colon > 2 && (line[colon-3] == ' ' || line[colon-3] == '\t') {
		line = line[:colon-3]
	}
	return line
}
