package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

var (
	// anyNumber matches a number in any notation: 12, 1,234.5, 1e-6, 3%, "7.".
	anyNumber = regexp.MustCompile(`^[-+−]?[.,]?\d[\d.,'’_ \x{a0}\x{202f}\x{2009}]*([eE][-+]?\d+)? ?[%)]?$`)
	// plainMarks drops the marks that separate thousands and can mean nothing else.
	plainMarks = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "\u2009", "", "'", "", "’", "", "_", "", "%", "", ")", "", "−", "-")
)

// isNumber reports whether a cell is meant as a number.
func isNumber(cell string) bool {
	startsWithLetter := cell == "" || cell[0] >= 'A' && !strings.HasPrefix(cell, "−")
	return !startsWithLetter && (isDigits(cell) || anyNumber.MatchString(cell))
}

// notation is a way to write numbers: with a decimal point or a decimal comma.
type notation struct {
	decimal, thousands string
	// grouped matches 1,234,567 and the Indian 12,34,567, but not 0,123 or 1,5.
	grouped *regexp.Regexp
}

var (
	withPoint = notation{".", ",", regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$`)}
	withComma = notation{",", ".", regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(\.\d{2,3})*\.\d{3}(,\d*)?$`)}
)

// parse reads a cell that [isNumber] accepts.
func (n notation) parse(cell string) (value float64, ok bool) {
	if !isDigits(cell) {
		cell = plainMarks.Replace(cell)
		if strings.Contains(cell, n.thousands) && !n.grouped.MatchString(cell) {
			return 0, false
		}
		cell = strings.Replace(strings.ReplaceAll(cell, n.thousands, ""), n.decimal, ".", 1)
	}
	value, err := strconv.ParseFloat(cell, 64)
	return value, err == nil
}

// chooseNotation returns the one notation that fits a whole column. If there is none, it returns the index of a faulty
// count, and a format string that says what is wrong. Set european if the file seems to come from a place where the
// comma is the decimal mark.
func chooseNotation(counts []string, european bool) (n notation, at int, problem string) {
	firstMisfit := func(n notation) int {
		return slices.IndexFunc(counts, func(cell string) bool { _, ok := n.parse(cell); return !ok })
	}
	switch misfit, fitsComma := firstMisfit(withPoint), firstMisfit(withComma) < 0; {
	case misfit >= 0 && fitsComma:
		return withComma, 0, ""
	case misfit >= 0:
		return n, misfit, "the count %q is not a number, or is not written like the others"
	case !fitsComma:
		return withPoint, 0, ""
	}

	// Both fit, so every mark has three digits after it. Only ratios matter, so the choice matters only if
	// some counts have a mark and others none.
	points, commas := 0, 0
	for _, cell := range counts {
		points += count(strings.Contains(cell, "."))
		commas += count(strings.Contains(cell, ","))
	}
	switch {
	case points+commas == 0, points == len(counts), points == 0 && !european:
		return withPoint, 0, ""
	case commas == len(counts):
		return withComma, 0, ""
	}
	marked := slices.IndexFunc(counts, func(cell string) bool { return strings.ContainsAny(cell, ".,") })
	return n, marked, "the mark in the count %q may separate thousands or decimals: write the counts without thousands separators"
}
