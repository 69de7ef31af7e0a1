package game

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/message"
)

// blankMarks are the punctuation that people write for a blank, in order of precedence.
const blankMarks = "?*.-#•~"

// isBox reports whether r is drawn in place of a letter: a square, a disc or a low line other than _.
func isBox(r rune) bool {
	return '▁' <= r && r <= '◿' || '⬚' <= r && r <= '⬯' || '🟠' <= r && r <= '🟫' ||
		strings.ContainsRune("﹍﹎﹏‗‿⎵␣☐⚪⚫🔲🔳🔴🔵❓❔➖〰", r)
}

// unifyBlanks rewrites the pattern's kind of blank as _.
func unifyBlanks(pattern string) (string, error) {
	// Phones and word processors replace ... and - as they are typed.
	typed := strings.NewReplacer("…", "...", "–", "-", "−", "-", "＿", "_", "？", "?").Replace(pattern)
	mark, found := blankOf(typed)
	if (!found || mark == '-') && strings.Contains(typed, "—") {
		return "", message.Error("long_dash", "the pattern holds a long dash (—), which may stand for one blank or two: write each blank as _")
	}
	if !found {
		return pattern, nil
	}
	return strings.ReplaceAll(typed, string(mark), string(blankRune)), nil
}

// hashInWord matches a # that must be a blank. The # of "c#" or "#1" does not match, since it may be punctuation.
var hashInWord = regexp.MustCompile(`[#\pL]#[#\pL]|##`)

// blankOf finds the character that a pattern uses for its blanks.
func blankOf(pattern string) (mark rune, found bool) {
	if strings.ContainsRune(pattern, blankRune) {
		return blankRune, true
	}
	for _, r := range pattern {
		if isBox(r) {
			return r, true
		}
	}
	if hashInWord.MatchString(pattern) {
		return '#', true
	}
	for _, mark := range blankMarks {
		if strings.ContainsRune(pattern, mark) && (mark != '-' || !isHyphenated(pattern)) {
			return mark, true
		}
	}
	return 0, false
}

// isHyphenated reports whether a pattern's hyphens plainly join words, as those of "merry-go-round" do. Without a
// dictionary, the phrase "hang-on" looks just like "hang-an" (hangman with a blank), so in doubt a hyphen is a blank.
func isHyphenated(pattern string) bool {
	const minHyphens, minOuterLetters, minInnerLetters = 2, 3, 2
	if strings.Count(pattern, "-") < minHyphens {
		return false
	}
	for word := range strings.FieldsSeq(pattern) {
		parts := strings.Split(word, "-")
		if len(parts) == 1 {
			continue
		}
		for i, part := range parts {
			minLetters := minInnerLetters
			if i == 0 || i == len(parts)-1 {
				minLetters = minOuterLetters
			}
			if utf8.RuneCountInString(part) < minLetters || !strings.ContainsAny(English().Fold(part), "aeiouyаеёиоуыэюя") {
				return false
			}
		}
	}
	return true
}

// secondBlank matches a mark that seems to be a second kind of blank: a ? before a letter or blank, or a # between two
// of them.
var secondBlank = regexp.MustCompile(`(\?)[_\pL]|[_\pL](#)+[_\pL]`)

// checkOneKindOfBlank refuses a word such as _pp?e, whose ? would silently cut it in two.
func checkOneKindOfBlank(pattern string) error {
	if match := secondBlank.FindStringSubmatch(pattern); match != nil {
		return message.Error("two_kinds_of_blank",
			"the pattern has {mark} inside a word, beside another kind of blank: write each blank as _, or put a space after punctuation", match[1]+match[2])
	}
	return nil
}
