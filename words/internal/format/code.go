package format

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hangman/hangman/words/internal/notes"
)

var (
	// assignment matches a line up to the value that it gives a name, in most languages.
	assignment = regexp.MustCompile(`^[ \t]*(?:export default |([\w$@.<>\[\]:&*;, \t]+?)[ \t]*(?::?=|<-))`)
	// codeStart matches a first line that only a program has.
	codeStart = regexp.MustCompile(`^(import [\w.{*]+(;|,.*| as \w+|.* from .*)?$|from [\w.]+ import |package [\w.]+;?$|using [\w.]+;|` +
		`(public )?class \w+ *[{:]|/\*|"""|<\?php|['"]use strict)`)

	codeExtensions = strings.Fields(".py .js .mjs .ts .java .kt .cs .go .rb .php .swift .rs .c .h .cpp .lua .dart .r")
)

// readCode reads the lists of strings in source code, as most Hangman games keep their words: one
// literal, or those that a program gives names.
func readCode(d *document) ([]Entry, error) {
	const syntax = "source code"
	if text := trim(d.body); text != "" && isOneOf(text[0], "[{(") {
		if value, rest, ok := cutLiteral(text); ok && skipSpace(strings.TrimLeft(rest, ";,")) == "" {
			return collect(value, syntax, d.notes)
		}
		return nil, errNoFit
	}
	_, startsWithList := assignedList(d.body)
	if !startsWithList && !codeStart.MatchString(d.opening()) && !slices.Contains(codeExtensions, d.extension) {
		return nil, errNoFit
	}
	lists, unreadable := namedLists(d.text)
	lists = d.chooseLists(lists)
	switch {
	case unreadable != nil && (len(lists) == 0 || mentionsWords(*unreadable)):
		return nil, fmt.Errorf("line %d starts a list that is not closed, or holds more than strings and commas: "+
			"mend it, or save the words one on each line", unreadable.line)
	case len(lists) == 0:
		return nil, errNoFit
	case unreadable != nil:
		d.notes.Remarkf("left out the list on line %d, which is not closed or holds more than strings and commas", unreadable.line)
	}
	all := []byte("{")
	for _, list := range lists {
		all = append(appendJSONString(all, list.name), ':')
		all = append(append(all, list.value...), ',')
	}
	all[len(all)-1] = '}'
	return collect(all, syntax, d.notes)
}

// namedList is an assignment in a program.
type namedList struct {
	member
	line int
}

func mentionsWords(list namedList) bool { return strings.Contains(strings.ToLower(list.name), "word") }

// chooseLists prefers the lists whose names say that they are words: a game also keeps its pictures in one.
func (d *document) chooseLists(lists []namedList) []namedList {
	chosen := slices.DeleteFunc(slices.Clone(lists), func(list namedList) bool { return !mentionsWords(list) })
	if len(chosen) == 0 || len(chosen) == len(lists) {
		return lists
	}
	d.notes.Remarkf("took the list %s, and left out %d whose names lack \"word\"", notes.Quote(chosen[0].name), len(lists)-len(chosen))
	return chosen
}

// namedLists returns the assignments of lists that hold strings, and the likeliest that could not be read.
func namedLists(code string) (lists []namedList, unreadable *namedList) {
	for line := 1; code != ""; line++ {
		if start, ok := assignedList(code); ok {
			list := namedList{member{name: start.name}, line}
			value, rest, ok := cutLiteral(start.value)
			if ok {
				list.value = value
				lists = append(lists, list)
			} else if unreadable == nil || !mentionsWords(*unreadable) {
				unreadable = &list
			}
			line += strings.Count(code[:len(code)-len(rest)], "\n")
			code = rest
		}
		_, code, _ = strings.Cut(code, "\n")
	}
	return lists, unreadable
}

// statement is a name, and the code from the start of its value on.
type statement struct{ name, value string }

// assignedList reports whether code starts by giving a name to something that starts as a list of
// strings does.
func assignedList(code string) (s statement, ok bool) {
	line, _, _ := strings.Cut(code[:min(len(code), maxOpeningBytes)], "\n")
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		return s, false
	}
	s = statement{name: trim(match[1]), value: skipSpace(code[len(match[0]):])}
	return s, startsList(s.value)
}
