package format

import (
	"cmp"
	"strings"
	"sync"
	"unicode"

	"github.com/hangman/hangman/internal/language/languages"
)

// role is what a column holds, going by its name in a header or its key in JSON.
type role string

const (
	unknownColumn  role = ""
	wordColumn     role = "word"
	answerColumn   role = "answer" // the words, unless there is a wordColumn
	nameColumn     role = "name"   // the words, unless there is a wordColumn or an answerColumn
	categoryColumn role = "category"
	clueColumn     role = "clue"
	levelColumn    role = "level"
	countColumn    role = "count"
	otherColumn    role = "other" // a number that is not a count, such as a rank or a row number
)

func (r role) isNumeric() bool { return r == levelColumn || r == countColumn || r == otherColumn }

// roles maps each column name to its role, and levels maps each name of a level to easy, normal or hard. Both cover
// every built-in language.
var (
	roles  = meanings[role](func(d languages.Description) map[string]string { return d.Columns })
	levels = meanings[string](func(d languages.Description) map[string]string { return d.Levels })
)

func meanings[Meaning ~string](namesIn func(languages.Description) map[string]string) func() map[string]Meaning {
	return sync.OnceValue(func() map[string]Meaning {
		byName := map[string]Meaning{}
		for _, d := range languages.All() {
			for meaning, names := range namesIn(d) {
				for name := range strings.FieldsSeq(names) {
					byName[name] = Meaning(meaning)
				}
			}
		}
		return byName
	})
}

// levelOf returns "easy", "normal" or "hard" if the cell is a known name for one of them, and otherwise the cell
// itself.
func levelOf(cell string) string { return cmp.Or(levels()[strings.ToLower(cell)], cell) }

func roleOf(name string) role {
	const maxNameBytes = 32
	if len(name) > maxNameBytes || strings.IndexFunc(name, unicode.IsDigit) == 0 {
		return unknownColumn
	}
	if name == "#" {
		return otherColumn
	}
	letters := strings.ToLower(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }), ""))
	found := cmp.Or(roles()[letters], roles()[strings.TrimSuffix(letters, "s")])
	if fields := strings.Fields(name); found.isNumeric() && len(fields) > 1 && isDigits(fields[len(fields)-1]) {
		return unknownColumn // "Week 3" is a title
	}
	return found
}

// noColumn is the index of a column that a table lacks.
const noColumn = -1

// withRole returns the columns whose names have the first of these roles, or else the second, and so on.
func withRole(names []string, roles ...role) (columns []int) {
	for _, r := range roles {
		for i, name := range names {
			if roleOf(name) == r {
				columns = append(columns, i)
			}
		}
		if columns != nil {
			break
		}
	}
	return columns
}

func countNamed(cells []string) (n int) {
	for _, cell := range cells {
		n += count(roleOf(cell) != unknownColumn)
	}
	return n
}
