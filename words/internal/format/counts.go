package format

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

func isDigit(c byte) bool { return c-'0' < 10 }

func isDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

// groupMarks separate thousands and can mean nothing else.
const groupMarks = " \u00a0\u202f\u2009'’_"

// isNumber reports whether a cell is meant as a number, in any notation: 12, 1,234.5, 1e-6, 3%, "7.".
func isNumber(cell string) bool {
	if cell == "" || isASCIILetter(cell[0]) {
		return false
	}
	if isDigits(cell) {
		return true
	}
	cell = strings.TrimLeft(strings.TrimRight(cell, "%) "), "+-−")
	if e := strings.IndexAny(cell, "eE"); e >= 0 {
		if !isDigits(strings.TrimLeft(cell[e+1:], "+-")) {
			return false
		}
		cell = cell[:e]
	}
	return strings.ContainsAny(cell, "0123456789") && strings.TrimLeft(cell, "0123456789.,"+groupMarks) == ""
}

// notation is a way to write numbers: with a decimal point or a decimal comma.
type notation struct{ decimal, thousands string }

// parse reads a cell that [isNumber] accepts.
func (n notation) parse(cell string) (float64, bool) {
	if !isDigits(cell) {
		cell = strings.Map(func(r rune) rune {
			if strings.ContainsRune(groupMarks, r) {
				return -1
			}
			return r
		}, strings.TrimSuffix(cell, "%"))
		whole, fraction, hasFraction := strings.Cut(strings.Replace(cell, "−", "-", 1), n.decimal)
		if strings.Contains(fraction, n.thousands) || strings.Contains(whole, n.thousands) && !n.wellGrouped(whole) {
			return 0, false
		}
		if cell = strings.ReplaceAll(whole, n.thousands, ""); hasFraction {
			cell += "." + fraction
		}
	}
	value, err := strconv.ParseFloat(cell, 64)
	return value, err == nil
}

// wellGrouped accepts 1,234,567 and the Indian 12,34,567, but not 0,123 or 1,5.
func (n notation) wellGrouped(whole string) bool {
	groups := strings.Split(strings.TrimLeft(whole, "+-"), n.thousands)
	for i, group := range groups {
		switch size := len(group); {
		case !isDigits(group) || size > 3,
			i == 0 && group[0] == '0',
			i > 0 && size == 1,
			i == len(groups)-1 && size != 3:
			return false
		}
	}
	return true
}

// firstMisfit returns the first entry whose count is not a number in this notation, or nil.
func (n notation) firstMisfit(entries []Entry) *Entry {
	for i, e := range entries {
		if _, ok := n.parse(e.count); !ok {
			return &entries[i]
		}
	}
	return nil
}

// weigh sets each entry's weight from its count. One notation must fit the whole column. European says
// that the file comes from where the comma is the decimal mark.
func weigh(entries []Entry, european bool) error {
	n, err := chooseNotation(entries, european)
	if err != nil {
		return err
	}
	for i := range entries {
		e := &entries[i]
		value, _ := n.parse(e.count)
		if e.Weight, err = weightOf(value); err != nil {
			return fmt.Errorf("line %d, %s: %w", e.line, notes.Quote(e.Text), err)
		}
	}
	return nil
}

func chooseNotation(entries []Entry, european bool) (notation, error) {
	point, comma := notation{".", ","}, notation{",", "."}
	misfit := point.firstMisfit(entries)
	switch fitsComma := comma.firstMisfit(entries) == nil; {
	case misfit != nil && fitsComma:
		return comma, nil
	case misfit != nil:
		return point, fmt.Errorf("line %d: the count %s is not a number, or is not written like the others", misfit.line, notes.Quote(misfit.count))
	case !fitsComma:
		return point, nil
	}

	// Both fit, so every mark has three digits after it. Only ratios matter, so the choice matters only if
	// some counts have a mark and others none.
	var marked *Entry
	var points, commas int
	for i, e := range entries {
		if strings.Contains(e.count, ".") {
			points++
		} else if strings.Contains(e.count, ",") {
			commas++
		} else {
			continue
		}
		if marked == nil {
			marked = &entries[i]
		}
	}
	switch {
	case marked == nil, points == len(entries), points == 0 && !european:
		return point, nil
	case commas == len(entries):
		return comma, nil
	}
	return point, fmt.Errorf("line %d: the mark in the count %s may separate thousands or decimals: write the counts without thousands separators",
		marked.line, notes.Quote(marked.count))
}

// Counts are kept within float32, with room to halve the smallest.
const minCount, maxCount = 1e-30, 1e30

func weightOf(count float64) (float32, error) {
	switch {
	case count < 0:
		return 0, fmt.Errorf("the count %v is negative: give counts or probabilities, not logarithms", count)
	case count > maxCount:
		return 0, fmt.Errorf("the count %v is above the limit of %v", count, maxCount)
	case count == 0:
		return 0, nil
	}
	return float32(max(count, minCount)), nil
}
