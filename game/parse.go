package game

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// blankMarks are the characters that people write for a blank, in order of precedence.
const blankMarks = "_?*.-"

// ParseBoard reads a board as people type it; [NewBoard] is the exact form.
//
// The blank is the first of _ ? * . - that the pattern holds, and the others are punctuation. Spaces
// separate words, unless every cell stands alone: then they separate cells, and a wider gap or a /
// separates words. So "___ _r___", "??? ?R???" and "_ _ _ / _ r _ _ _" are one board.
func ParseBoard(alphabet Alphabet, pattern, wrong string, lives int) (Board, error) {
	if err := checkTypedLength("pattern", pattern); err != nil {
		return Board{}, err
	}
	// Letters fold to the alphabet only later: ß is one cell here, even if it is played as ss.
	pattern, err := unifyBlanks(Alphabet{}.Fold(pattern))
	if err != nil {
		return Board{}, err
	}
	return NewBoard(alphabet, unifySpacing(pattern), wrong, lives)
}

// unifyBlanks rewrites the pattern's kind of blank as _.
func unifyBlanks(pattern string) (string, error) {
	// Phones and word processors replace ... and - as they are typed.
	typed := strings.NewReplacer("…", "...", "–", "-", "−", "-", "＿", "_", "？", "?").Replace(pattern)
	for _, mark := range blankMarks {
		if mark == '-' && strings.Contains(typed, "—") {
			return "", errors.New("the pattern holds a long dash (—), which may stand for one blank or two: write each blank as _")
		}
		if strings.ContainsRune(typed, mark) {
			return strings.ReplaceAll(typed, string(mark), string(blankRune)), nil
		}
	}
	return pattern, nil
}

// unifySpacing leaves one space between words and none between cells.
func unifySpacing(pattern string) string {
	pattern = strings.TrimSpace(pattern)
	cells := strings.Fields(strings.ReplaceAll(pattern, "/", " "))
	spacedOut := strings.Contains(pattern, " ") &&
		!slices.ContainsFunc(cells, func(cell string) bool { return utf8.RuneCountInString(cell) > 1 })
	if !spacedOut {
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

// cellGap returns the number of spaces between the cells of a word: the narrowest gap. One gap alone
// sets no such habit, so "_   _" is two words.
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
