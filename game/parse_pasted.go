package game

import (
	"regexp"
	"slices"
	"strings"
)

var markdownEscape = regexp.MustCompile(`\\+([[:punct:]])`)

// label matches what a game prints before its board, such as "Current word:", or a field's name in JSON.
var label = regexp.MustCompile(`^["'*]*((the|your|current|secret|hidden|masked) )*` +
	`(word|phrase|board|pattern|puzzle|hangman|wort|palabra|mot|parola|woord|słowo|hasło|palavra|слово)( so far| is)?["'*]* *[:=](\*\* )? *`)

// unwrap removes what a chat or a program puts around a board.
func unwrap(pattern string) string {
	pattern = strings.TrimSpace(pattern)
	for {
		pattern = label.ReplaceAllString(pattern, "")
		if cells, ok := listedCells(pattern); ok {
			return strings.Join(cells, " ")
		}
		inner, ok := withoutWrapper(pattern)
		if !ok {
			return pattern
		}
		pattern = inner
	}
}

// withoutWrapper removes one pair of enclosing marks, such as brackets or quotes, unless they may be part of the
// board.
func withoutWrapper(pattern string) (inner string, ok bool) {
	always := func(string) bool { return true }
	hasOwnBlank := func(inner string) bool {
		return strings.ContainsRune(inner, blankRune) || strings.ContainsFunc(inner, isBox)
	}
	isCells := func(inner string) bool {
		_, listed := listedCells(inner)
		return listed || isSpacedOut(inner)
	}
	isBoard := func(inner string) bool { return isCells(inner) || !strings.ContainsAny(inner, `,'"`) }
	for _, wrapper := range []struct {
		open, close string
		wraps       func(inner string) bool
	}{
		{"`", "`", always},
		{"||", "||", always},
		{"**", "**", hasOwnBlank},
		{"[", "]", isBoard},
		{"{", "}", isBoard},
		{"(", ")", isCells},
		{`"`, `"`, isCells},
		{"'", "'", isCells},
		{"“", "”", isCells},
	} {
		inner, opens := strings.CutPrefix(pattern, wrapper.open)
		inner, closes := strings.CutSuffix(inner, wrapper.close)
		if opens && closes && wrapper.wraps(inner) {
			return strings.TrimSpace(inner), true
		}
	}
	return pattern, false
}

// quotedCell matches the first item of a list as Python, NumPy or JSON prints it.
var quotedCell = regexp.MustCompile(`^ *(?:['‘]( *[^ ]? *)['’]|["“]( *[^ ]? *)["”]|none|null) *,?`)

// listedCells reads the items of a printed list, without its brackets. A gap between words becomes "/".
func listedCells(list string) (cells []string, ok bool) {
	const minQuoted, minBare = 2, 3 // fewer may be a phrase
	if cells = quotedCells(list); len(cells) < minQuoted {
		if cells = strings.Split(list, ","); len(cells) < minBare {
			return nil, false
		}
	}
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] == "" {
			cells[i] = "/"
		}
	}
	return cells, !slices.ContainsFunc(cells, isSeveralCells) && !wordLengths.MatchString(list)
}

// quotedCells returns nil unless the list is nothing but quoted cells. An empty item is a blank.
func quotedCells(list string) []string {
	var cells []string
	for strings.TrimSpace(list) != "" {
		match := quotedCell.FindStringSubmatch(list)
		if match == nil {
			return nil
		}
		cell := match[1] + match[2]
		if cell == "" {
			cell = string(blankRune)
		}
		cells, list = append(cells, cell), list[len(match[0]):]
	}
	return cells
}
