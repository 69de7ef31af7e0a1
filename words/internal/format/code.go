package format

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// assignment matches the start of an assignment, up to its value, in most programming languages.
	assignment = regexp.MustCompile(`^[ \t]*(?:/\* *)?(?:export default |([\w$@.<>\[\]:&*;, \t]+?)[ \t]*(?::?=|<-))`)
	// addition matches a line that adds strings to a named list.
	addition = regexp.MustCompile(`(\w+)(?: *\+=| *<<|\.(?:append|extend|push|add\w*|insert|unshift|concat|update)\(| *= *(?:append\(|\w+ *\+)|\[.*\] *= ).*["'\[]`)
	// statementEnd matches what may follow a list on its line.
	statementEnd = regexp.MustCompile(`^[ \t;,)}]*(as const;?)? *($|\n|#|//|/\*|--)`)
	// codeStart matches a first line that only a program has.
	codeStart = regexp.MustCompile(`^(import [\w.{*]|from [\w.]+ import |package [\w.]+|using [\w.]+;|` +
		`(public )?class \w+ *[{:]|def \w+\(|/\*|"""|<\?php|['"]use strict)`)

	codeExtensions = strings.Fields(".py .js .mjs .ts .java .kt .cs .go .rb .php .swift .rs .c .h .cpp .lua .dart .r")
)

func (d *document) isCode() bool {
	_, value, assigns := cutAssignment(d.body)
	return assigns && startsList(value) || slices.Contains(codeExtensions, d.extension) ||
		codeStart.MatchString(opening(d.body)) && strings.Contains(d.body, "=")
}

// cutAssignment returns the name that a statement assigns to, and the code from the assigned value on.
func cutAssignment(code string) (name, value string, ok bool) {
	line, _, _ := strings.Cut(opening(code), "\n")
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		return "", "", false
	}
	return trim(match[1]), skipSpace(code[len(match[0]):], true), true
}

// readCode reads the lists of strings that a program assigns to names, which is how most Hangman games keep their
// words. The code is not run, so the list of words is refused if it is computed, added to or commented out.
func readCode(d *document) ([]Entry, error) {
	const maxLists = 1000
	if strings.Count(d.text, ",") > MaxEntries {
		return nil, TooMany("entries")
	}
	program, inComment := node{shape: object}, false
	code := d.text
	for number := 1; code != "" && len(program.children) < maxLists; number++ {
		line, _, _ := strings.Cut(code, "\n")
		refuse := func(list *node, why string) { list.shape, list.text = broken, fmt.Sprintf("line %d %s", number, why) }
		inComment = inComment || strings.HasPrefix(trim(line), "/*")
		if name, value, assigns := cutAssignment(code); assigns && startsList(value) {
			l := literal{rest: value}
			list, ok := l.value(0)
			list.key = name
			if !ok || !statementEnd.MatchString(opening(l.rest)) {
				refuse(&list, "starts a list that is not closed, or holds more than strings and commas")
			}
			if inComment {
				refuse(&list, "starts a list inside a comment")
			}
			program.children = append(program.children, list)
			number += strings.Count(code[:len(code)-len(l.rest)], "\n")
			code = l.rest
		} else if added := addition.FindStringSubmatch(opening(line)); added != nil && !isComment(trim(line)) {
			for i, list := range program.children {
				if nameOf(list) == strings.ToLower(added[1]) {
					refuse(&program.children[i], "adds to a list")
				}
			}
		}
		line, code, _ = strings.Cut(code, "\n")
		inComment = inComment && !strings.Contains(line, "*/")
	}
	if code != "" || program.children == nil {
		program = node{shape: broken, text: "this is source code without a plain list of strings"}
	}
	return d.readTree(program)
}
