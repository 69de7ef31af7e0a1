package format

import (
	"slices"
	"strings"
)

// cellSeparators are the separators beside which a quotation mark encloses a cell, as in RFC 4180.
const cellSeparators = "\t;,|"

// cutRecord returns the record at the start of text, and its trimmed content without the comment. A record
// is the first line, unless a quoted cell runs on. Inside such a cell, nothing starts a comment.
func cutRecord(text, firstLine string) (record, content string) {
	if !strings.Contains(firstLine, `"`) || isComment(trim(firstLine)) {
		return firstLine, withoutComment(trim(firstLine))
	}
	end := len(firstLine)
	for at := 0; ; {
		open := strings.IndexByte(text[at:end], '"')
		if open < 0 {
			return text[:end], trim(text[:at+commentAt(text[at:end])])
		}
		if comment := commentAt(text[at : at+open]); comment < open {
			return text[:end], trim(text[:at+comment])
		}
		at = skipQuotedCell(text, at+open)
		if at > end {
			line, _, _ := strings.Cut(text[at:], "\n")
			end = at + len(line)
		}
	}
}

// skipQuotedCell returns the index after the cell that the quotation mark at open encloses. If it
// encloses none, that is the index after the mark.
func skipQuotedCell(text string, open int) int {
	before := strings.TrimRight(text[:open], " ")
	if before != "" && !isOneOf(before[len(before)-1], cellSeparators) {
		return open + 1
	}
	end := open + closingQuote(text[open:min(len(text), open+MaxLineBytes)]) + 1
	after := strings.TrimLeft(text[end:], " ")
	endsLine := after == "" || after[0] == '\n'
	if !endsLine && !isOneOf(after[0], cellSeparators) {
		return open + 1
	}
	if strings.Contains(text[open:end], "\n") {
		restOfLine, _, _ := strings.Cut(after, "\n")
		onlyCell := before == "" && endsLine
		if onlyCell || end > MaxLineBytes || eachHasACount(text[:end]+restOfLine) {
			return open + 1
		}
	}
	return end
}

// eachHasACount reports whether every line is a whole row of a frequency list. Those hold stray
// quotation marks as words, or as parts of words, and two of them must not swallow the rows between.
func eachHasACount(lines string) bool {
	for line := range strings.Lines(lines) {
		cells := strings.FieldsFunc(trim(line), func(r rune) bool { return strings.ContainsRune(cellSeparators, r) })
		if len(cells) == 1 || len(cells) > 1 && !slices.ContainsFunc(cells, isNumber) {
			return false
		}
	}
	return true
}

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// closingQuote returns the index of the " that closes the one at the start of text, or 0.
func closingQuote(text string) int {
	if !strings.HasPrefix(text, `"`) {
		return 0
	}
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			if !strings.HasPrefix(text[i+1:], `"`) {
				return i
			}
			i++
		}
	}
	return 0
}

func unquote(cell string) string {
	if last := len(cell) - 1; last > 0 && cell[0] == cell[last] && (cell[0] == '"' || cell[0] == '\'') {
		return trim(strings.ReplaceAll(cell[1:last], `""`, `"`))
	}
	return cell
}
