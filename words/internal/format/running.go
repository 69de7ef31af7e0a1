package format

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// runningSeparator returns the separator of a list that has several entries on a line, such as "cat, dog, fox". For
// any other sheet it returns "".
func (s *sheet) runningSeparator(isOutline bool) (string, error) {
	last := len(s.lines) - 1
	isData := func(e Entry) bool { return isLong(e.Text) || strings.ContainsAny(e.Text, cellSeparators) }
	// A single line below titles counts as a whole list only if it is too long to be a phrase.
	underTitles := last <= maxTitleLines && isLong(s.lines[last].Text) && !slices.ContainsFunc(s.lines[:last], isData)
	if s.separator != "" {
		return "", nil
	}
	if last == 0 && !isOutline || underTitles {
		return loneSeparator(s.lines[last])
	}
	if separator := s.commonestSeparator(); separator == "," || separator == ";" {
		if wraps, err := profileOf(s.sample(), newSplitter(separator)).wraps(); wraps || err != nil {
			return separator, err
		}
	}
	return "", nil
}

func isLong(text string) bool { return utf8.RuneCountInString(text) > game.MaxPhraseLength }

// sentenceMark matches what a sentence often holds and a list of words seldom does: a word of one or two letters,
// "the", "and", or closing punctuation.
var sentenceMark = regexp.MustCompile(`(?i)(^| )(\pL\pL?|the|and) |[.!?]$`)

// loneSeparator returns the separator of a list that is written on one line, or "" if the line is one entry or row.
func loneSeparator(line Entry) (string, error) {
	const maxRowBytes = 100 // a longer line is not taken for a table with one row
	const maxPhraseWords = 16
	separator := separatorOf(opening(line.Text))
	if separator == "" {
		separator = " "
	}
	cells := newSplitter(separator).split(opening(line.Text))
	hasNumber := slices.ContainsFunc(cells, isNumber)
	switch {
	case quoted.FindString(opening(line.Text)) == line.Text, separator == clueSeparator:
		return "", nil
	case separator == " " && (len(cells) < 3 || hasNumber && len(line.Text) <= maxRowBytes):
		return "", nil
	case len(cells) == 2 && (hasNumber || separator == "\t" && hasSpace(cells[1])):
		return "", nil
	case isLong(line.Text), len(cells) > maxPhraseWords:
		return separator, nil
	case separator == " " && sentenceMark.MatchString(line.Text), len(cells) == 2 && slices.ContainsFunc(cells, hasSpace):
		return "", errPhraseOrList(line)
	}
	return separator, nil
}

// everyCell makes an entry of each cell that is not empty.
func (s *sheet) everyCell(separator string) (entries []Entry, err error) {
	if strings.Count(s.text, separator) >= MaxEntries {
		return nil, TooMany("entries")
	}
	closed := len(s.lines) > 1 && strings.HasSuffix(s.lines[len(s.lines)-1].Text, separator)
	split := newSplitter(separator)
	split.aligned = true
	for i, line := range s.lines {
		cells := split.split(line.Text)
		if separator == " " && i < len(s.lines)-1 {
			cells = []string{line.Text} // a title
		}
		repeatsAWord := closed && !isLong(line.Text) && len(slices.Compact(slices.Sorted(slices.Values(cells)))) < len(cells)
		if repeatsAWord {
			return nil, errPhraseOrList(line)
		}
		for _, cell := range cells {
			entries = append(entries, Entry{Text: unquote(cell), Line: line.Line, Weight: 1})
		}
	}
	return entries, checkLengths(entries, "line")
}
