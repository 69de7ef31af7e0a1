package game

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/internal/message"
)

// ParseBoard reads a board as people type or paste it; [NewBoard] is the exact form.
//
// The blank is _ if the pattern has one, or else a box such as ⬜, or else the first of ? * . - # • ~ that the pattern
// holds; the other marks are punctuation. Spaces separate words, unless every cell (a letter, blank or mark) stands
// alone: then a wider gap or a / separates words. So "___ _r___", "??? ?R???" and "_ _ _ / _ r _ _ _" are the same
// board. Numbers alone are the lengths of words: "3 5" is "___ _____".
//
// Markdown's escapes and code marks are dropped, and so is a label such as "Word:". A printed list such as ['_', 'a',
// '_'] is read as one cell for each item, and a chat's emoji as one cell each. A character that does not occur in
// phrases, such as <, is an error.
func ParseBoard(alphabet Alphabet, pattern, wrong string, lives int) (Board, error) {
	if err := checkTypedLength("pattern", pattern); err != nil {
		return Board{}, err
	}
	// Letters fold to the alphabet only later: ß is one cell here, even if it is played as ss.
	pattern, err := fromEmoji(markdownEscape.ReplaceAllString(alphabet.normalise(pattern), "$1"))
	if err != nil {
		return Board{}, err
	}
	if pattern, err = exactPattern(unwrap(pattern)); err != nil {
		return Board{}, err
	}
	return NewBoard(alphabet, pattern, wrong, lives)
}

// exactPattern rewrites a typed pattern for [NewBoard].
func exactPattern(typed string) (string, error) {
	if lengths := lettersWord.ReplaceAllString(typed, "$1$2"); wordLengths.MatchString(lengths) {
		return blanksOfLengths(lengths)
	}
	if match := statedLength.FindStringSubmatch(typed); match != nil {
		return withStatedLength(match[1], match[2])
	}
	pattern, err := unifyBlanks(typed)
	if err != nil {
		return "", err
	}
	if err := checkOneKindOfSpacing(pattern); err != nil {
		return "", err
	}
	pattern = unifySpacing(pattern)
	if err := checkPunctuation(pattern); err != nil {
		return "", err
	}
	return pattern, checkOneKindOfBlank(pattern)
}

var (
	htmlEntity         = regexp.MustCompile(`&(#x?[0-9a-f]+|[a-z]{2,6});`)
	backtickApostrophe = regexp.MustCompile("^[^`]+`[^`]+$")
)

// checkPunctuation refuses markup, whose letters would otherwise count as revealed.
func checkPunctuation(pattern string) error {
	if entity := htmlEntity.FindString(pattern); entity != "" {
		return message.Error("stray_text", `the pattern holds the HTML code "{text}": give the board alone, with _ for each blank`, entity)
	}
	for _, r := range pattern {
		switch {
		case r == utf8.RuneError || unicode.IsControl(r):
			return nil // NewBoard has its own errors for these
		case r == '`' && backtickApostrophe.MatchString(pattern):
		case !occursInPhrases(r):
			return message.Error("stray_text",
				"the pattern holds '{text}', which cannot be part of a phrase: give the board alone, with _ for each blank", string(r))
		}
	}
	return nil
}

func occursInPhrases(r rune) bool {
	if strings.ContainsRune(`[]{}\`, r) || isBox(r) {
		return false
	}
	return unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number, unicode.Punct, unicode.Sc) ||
		strings.ContainsRune(" +−=×÷°´™®©№♯♭", r)
}

// spacedCells matches four or more single letters or blanks in a row, too many to be a phrase's one-letter words.
var spacedCells = regexp.MustCompile(`(^| )([_\pL] +){3,}[_\pL]( |$)`)

// checkOneKindOfSpacing refuses a spaced-out board with other text beside it, whose letters would count as revealed.
func checkOneKindOfSpacing(pattern string) error {
	texts := slices.DeleteFunc(strings.Fields(strings.ReplaceAll(pattern, "/", " ")), func(field string) bool { return !isSeveralCells(field) })
	hasBlank := func(text string) bool { return strings.ContainsRune(text, blankRune) }
	if len(texts) == 0 || slices.ContainsFunc(texts, hasBlank) || !hasBlank(spacedCells.FindString(pattern)) {
		return nil
	}
	return message.Error("stray_text",
		`the pattern has "{text}" beside spaced-out letters and blanks: give the board alone, with _ for each blank`, texts[0])
}

// unifySpacing leaves one space between words and none between cells.
func unifySpacing(pattern string) string {
	pattern = strings.TrimSpace(pattern)
	if !isSpacedOut(pattern) {
		return strings.Join(slices.DeleteFunc(strings.Fields(pattern), func(word string) bool { return word == "/" }), " ")
	}

	wordGap := strings.Repeat(" ", cellGap(pattern)+1)
	var words []string
	for word := range strings.SplitSeq(strings.ReplaceAll(pattern, wordGap, "/"), "/") {
		if word = strings.ReplaceAll(word, " ", ""); word != "" {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}

// isSpacedOut reports whether every cell of a pattern stands alone.
func isSpacedOut(pattern string) bool {
	cells := strings.Fields(strings.ReplaceAll(pattern, "/", " "))
	return strings.Contains(pattern, " ") && !slices.ContainsFunc(cells, isSeveralCells)
}

func isSeveralCells(text string) bool { return utf8.RuneCountInString(text) > 1 }

// cellGap returns the number of spaces between the cells of a word, which is the narrowest gap. With only one gap
// there is nothing to compare, so it returns 1 and "_   _" is two words.
func cellGap(pattern string) int {
	var gaps []int
	for gap := range strings.FieldsFuncSeq(pattern, func(r rune) bool { return r != ' ' }) {
		gaps = append(gaps, len(gap))
	}
	if len(gaps) < 2 {
		return 1
	}
	return slices.Min(gaps)
}
