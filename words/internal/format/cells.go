package format

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// cellSeparators are the separators beside which a quotation mark encloses a cell, as in RFC 4180.
const cellSeparators = "\t;,|"

var (
	opensCell  = regexp.MustCompile(`(^|[\t;,|]) *"([^"]|"")*$`)
	closesCell = regexp.MustCompile(`^([^"]|"")*" *([\t;,|].*|\n|$)`)
	// endsInCount matches a row of a frequency list. Those hold stray quotation marks as words, and two of
	// them must not swallow the rows between.
	endsInCount = regexp.MustCompile(`[\t;,|] *[\d.]+$`)
)

// cutRecord returns the first line of a text, and the next ones too while a quoted cell runs on.
func cutRecord(text string) string {
	record, _, _ := strings.Cut(text, "\n")
	for strings.Count(record, `"`)%2 == 1 && len(record) < MaxLineBytes {
		if isComment(record) || !opensCell.MatchString(record) || endsInCount.MatchString(record) {
			break
		}
		more := strings.TrimSuffix(closesCell.FindString(text[len(record):min(len(text), MaxLineBytes)]), "\n")
		onlyCell := strings.HasPrefix(record, `"`) && strings.Count(record, `"`) == 1 && strings.HasSuffix(more, `"`)
		if more == "" || onlyCell {
			break
		}
		record = text[:len(record)+len(more)]
	}
	return record
}

// splitter cuts a line into cells.
//
// It stands in for encoding/csv, which takes neither spaces as separators nor the stray quotation marks
// that frequency lists hold as words.
type splitter struct {
	separator string
	aligned   bool // repeated separators line columns up; they are not empty cells
	// Between spaces, a phrase is one cell: only this many numbers come off each end of the line.
	leading, trailing int
}

// split returns the cells of a line, trimmed and unquoted, without empty ones at the end.
func (s splitter) split(line string) (cells []string) {
	if s.separator == " " {
		return s.splitAtSpaces(line)
	}
	cells = make([]string, 0, min(strings.Count(line, s.separator), maxColumns)+1)
	for more := true; more; {
		var cell string
		cell, line, more = s.cut(line)
		if cell != "" || !s.aligned {
			cells = append(cells, cell)
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

var quotedCell = regexp.MustCompile(`^"(?:[^"]|"")*"`)

// cut takes the first cell off a line. A quotation mark that does not enclose a whole cell is text.
func (s splitter) cut(line string) (cell, rest string, more bool) {
	if start := strings.TrimLeft(line, " "); strings.HasPrefix(start, `"`) {
		quoted := quotedCell.FindString(start)
		if padding, rest, more := strings.Cut(start[len(quoted):], s.separator); trim(padding) == "" {
			return unquote(quoted), rest, more
		}
	}
	cell, rest, more = strings.Cut(line, s.separator)
	return unquote(trim(cell)), rest, more
}

func (s splitter) splitAtSpaces(line string) []string {
	cells := strings.Fields(line)
	leading, trailing := numbersAtEnds(cells)
	start, end := min(leading, s.leading), len(cells)-min(trailing, s.trailing)
	if start == 0 && end == len(cells) {
		return cells // a title or a header
	}
	return slices.Replace(cells, start, end, unquote(strings.Join(cells[start:end], " ")))
}

// numbersAtEnds counts the numbers before and after some words. It leaves at least one for the entry.
func numbersAtEnds(words []string) (leading, trailing int) {
	for trailing < len(words)-1 && isNumber(words[len(words)-1-trailing]) {
		trailing++
	}
	for leading < len(words)-1-trailing && isNumber(words[leading]) {
		leading++
	}
	return leading, trailing
}

func unquote(cell string) string {
	last := len(cell) - 1
	if last < 1 || cell[0] != cell[last] || cell[0] != '"' && cell[0] != '\'' {
		return cell
	}
	if text := ""; strings.Contains(cell, `\`) && json.Unmarshal([]byte(cell), &text) == nil { // a line of JSON Lines
		return trim(text)
	}
	return trim(strings.ReplaceAll(cell[1:last], `""`, `"`))
}
