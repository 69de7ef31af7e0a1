package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// wordColumns returns the column of words: the one that was asked for, or that the header names, or else the only
// column of text. There can be several, since records may hold their word under different field names.
func (t *table) wordColumns() ([]int, error) {
	width := max(len(t.kinds), len(t.names))
	if t.column != "" && (width > 1 || t.names != nil) {
		asked := slices.IndexFunc(t.names, func(name string) bool { return strings.EqualFold(name, t.column) })
		if number, err := strconv.Atoi(t.column); asked < 0 && err == nil {
			asked = number - 1
		}
		if asked < 0 || asked >= width {
			return nil, message.Error("list_no_such_column", `there is no column "{column}": {choices}`,
				message.Short(t.column), t.describe(t.all(func(int) bool { return true })))
		}
		return []int{asked}, nil
	}
	named := withRole(t.names, wordColumn, answerColumn, nameColumn)
	if named != nil && (roleOf(t.names[named[0]]) == wordColumn || slices.ContainsFunc(named, t.isText)) {
		return named, nil
	}
	switch candidates := t.all(t.isText); {
	case width == 1:
		return []int{0}, nil
	case len(candidates) == 0:
		return nil, message.Error("list_without_words", "the table has numbers, but no column of words")
	case len(candidates) == 2 && width == 2 && (t.separator == "\t" || t.separator == clueSeparator):
		return []int{0}, t.checkWordsAndClues()
	case len(candidates) > 1:
		return nil, t.errChoose(candidates)
	default:
		return candidates, nil
	}
}

// all returns the columns that pass a test.
func (t *table) all(test func(column int) bool) (columns []int) {
	for column := range max(len(t.kinds), len(t.names)) {
		if test(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

// checkWordsAndClues fails unless the first of two columns plainly holds words, and the second their clues.
func (t *table) checkWordsAndClues() error {
	var wordier, lists int
	distinct := map[string]bool{}
	for row := range t.rows {
		word, clue := cellAt(t.cells(row), 0), cellAt(t.cells(row), 1)
		distinct[word] = true
		wordier += cmp.Compare(strings.Count(clue, " "), strings.Count(word, " ")) * count(clue != "")
		lists += count(listOfWords.MatchString(clue))
	}
	switch {
	case 2*len(distinct) <= len(t.rows) && len(t.rows) > 2, 2*lists > len(t.rows):
		return errCategoryOrWord(t.rows[0])
	case wordier <= 0:
		return t.errChoose([]int{0, 1})
	}
	return nil
}

// listOfWords matches two words with a comma between them, or more of which some are short phrases.
var listOfWords = regexp.MustCompile(`^[\pL'-]+(, ?[\pL'-]+)+$|^[\pL'-]+( \pL+)?(, ?[\pL'-]+( \pL+)?){2,}$`)

func (t *table) errChoose(columns []int) error {
	if t.separator == "" {
		return errWhichField(t.describe(columns))
	}
	return message.Error("list_which_column",
		`{unit} {line}, "{text}", has several columns of text ({choices}): add a header such as "word,clue", or put each line in quotes if it is one phrase`,
		t.unit(), t.rows[0].Line, message.Short(t.rows[0].Text), t.describe(columns))
}

// describe lists the first few of the columns for an error message, each with its first cell that is not empty.
func (t *table) describe(columns []int) string {
	const shown = 6
	var choices []string
	for _, column := range columns[:min(len(columns), shown)] {
		name, first := strconv.Itoa(column+1), ""
		if cellAt(t.names, column) != "" {
			name = strconv.Quote(message.Short(t.names[column]))
		}
		for row := 0; row < len(t.rows) && first == ""; row++ {
			first = cellAt(t.cells(row), column)
		}
		choices = append(choices, fmt.Sprintf("%s has %q", name, message.Short(first)))
	}
	return strings.Join(choices, ", ")
}

// columnOf returns the first column with a role, or noColumn.
func (t *table) columnOf(r role) int {
	return slices.IndexFunc(t.names, func(name string) bool { return roleOf(name) == r })
}

// clueColumn returns the column that the header names as the clues. Failing that, if there is no header or the user
// chose the column of words, it returns the only other column of text, unless that has another role. Otherwise it
// returns noColumn.
func (t *table) clueColumn(words []int) int {
	others := t.all(func(column int) bool { return t.isText(column) && !slices.Contains(words, column) })
	named := t.columnOf(clueColumn)
	if named == noColumn && len(others) == 1 && (t.names == nil || t.column != "") && roleOf(cellAt(t.names, others[0])) == unknownColumn {
		return others[0]
	}
	return named
}
