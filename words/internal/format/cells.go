package format

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// The separators between the cells of a line.
const (
	// cellSeparators are those of RFC 4180 and its dialects, in the order in which they are tried.
	cellSeparators = "\t;,|"
	// clueSeparator stands for any match of clueMark. It splits a line only at the first match.
	clueSeparator = ":"
)

// clueMark matches what people type between a word and its clue or count: a colon, a dash, or a run of signs.
var clueMark = regexp.MustCompile(`[/|~=>:*_+-]{2,}| - |[:=–—]`)

// splitter cuts a line into cells.
type splitter struct {
	separator string
	aligned   bool // repeated separators line columns up; they are not empty cells
	exact     bool // the file has a header, so ' is text and not a quote, as in RFC 4180
	// When the separator is a space, up to this many numbers at the start and at the end of a line are cells of their
	// own. The words between them form one cell.
	leading, trailing int
	buffer            *bufio.Reader // reused, so that encoding/csv does not allocate one for each row
}

func newSplitter(separator string) splitter {
	return splitter{separator: separator, buffer: bufio.NewReader(nil)}
}

// split returns the cells of a line, trimmed and unquoted, without empty ones at the end.
func (s splitter) split(line string) (cells []string) {
	if s.separator == " " {
		return s.splitAtSpaces(line)
	}
	if s.separator == clueSeparator {
		cells = clueMark.Split(line, 2)
	} else if strings.Contains(line, `"`) {
		cells, _ = s.record(line)
	}
	isRecord := cells != nil && s.separator != clueSeparator
	if cells == nil { // the line has no quotation marks, or they are text, as they are in a frequency list
		cells = strings.Split(line, s.separator)
	}
	for i := range cells {
		cells[i] = trim(cells[i])
		if !isRecord && (!s.exact || strings.HasPrefix(cells[i], `"`)) {
			cells[i] = unquote(cells[i])
		}
	}
	if s.aligned {
		return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// record reads the RFC 4180 record that a text starts with, and returns its size in bytes. It returns nil for any other text.
func (s splitter) record(text string) (cells []string, size int) {
	s.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(s.buffer)
	reader.Comma, reader.TrimLeadingSpace = rune(s.separator[0]), s.separator != "\t"
	cells, err := reader.Read()
	if err != nil {
		return nil, 0
	}
	return cells, int(reader.InputOffset())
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

// numbersAtEnds counts the numbers at the start and at the end of a line's words. It leaves at least one word for the
// entry.
func numbersAtEnds(words []string) (leading, trailing int) {
	for trailing < len(words)-1 && isNumber(words[len(words)-1-trailing]) {
		trailing++
	}
	for leading < len(words)-1-trailing && isNumber(words[leading]) {
		leading++
	}
	return leading, trailing
}

// quoted matches the text in quotation marks that a line starts with.
var quoted = regexp.MustCompile(`^"(?:[^"]|"")*"`)

func unquote(cell string) string {
	last := len(cell) - 1
	if last < 1 || cell[0] != cell[last] || cell[0] != '"' && cell[0] != '\'' {
		return cell
	}
	if text := ""; strings.Contains(cell, `\`) && json.Unmarshal([]byte(cell), &text) == nil { // a line of JSON Lines
		return trim(text)
	}
	if cell[0] == '"' && quoted.FindString(cell) != cell { // two quotations, with text between them
		return cell
	}
	return trim(strings.ReplaceAll(cell[1:last], `""`, `"`))
}
