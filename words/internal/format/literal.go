package format

import (
	"encoding/json"
	"iter"
	"regexp"
	"strconv"
	"strings"
)

// literal reads an array, tuple, set or dictionary of strings and numbers. It knows the little that JSON, Python,
// JavaScript, Java, Go and their like have in common.
type literal struct {
	rest    string // the code still to read
	tooDeep bool
}

var (
	// opener matches a list's bracket, and what may stand before it: new String[], []string, vec! or List.of.
	opener = regexp.MustCompile(`^(?:&?\[\d*\]string|map\[string\]\w+|new [\w<>]*(?:\[\])? *(?:\(\) *)?|vec!|&|` +
		`(?:[\w.]*\.)?(?:of|asList|listOf|arrayOf|mutableListOf|setOf|array|list|set|frozenset|tuple|c))?\s*([\[{(])`)
	splitCall = regexp.MustCompile(`^\.split\((?:"([^"\\]*)"|'([^'\\]*)'|["']\\n["'])?\)|^\.splitlines\(\)`)
	bareKey   = regexp.MustCompile(`^(\w+) *:`)
	// constant matches a number, which it captures, or a keyword such as null or true.
	constant = regexp.MustCompile(`^(?:(-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)|(?i:null|none|nil|true|false)\b)`)
)

// startsList reports whether code starts with a bracket and then a string or key, or with a string that is
// split. That leaves out the empty and computed lists of a program.
func startsList(code string) bool {
	l := literal{rest: code}
	if _, ok := l.text(); ok {
		return l.match(splitCall) != nil
	}
	brackets := 0
	for brackets <= maxDepth && l.match(opener) != nil {
		brackets++
	}
	_, isText := l.text()
	return brackets > 0 && (isText || l.match(bareKey) != nil)
}

// skipSpace skips white space and the comments that run to the end of a line. In code, it also skips /* */ comments.
func skipSpace(text string, inCode bool) string {
	for {
		text = strings.TrimLeftFunc(text, isBlank)
		switch {
		case isComment(text):
			_, text, _ = strings.Cut(text, "\n")
		case inCode && strings.HasPrefix(text, "/*"):
			_, text, _ = strings.Cut(text, "*/")
		default:
			return text
		}
	}
}

// take skips a token, if it comes next.
func (l *literal) take(token string) bool {
	rest, found := strings.CutPrefix(skipSpace(l.rest, true), token)
	if found {
		l.rest = rest
	}
	return found
}

// match skips what a pattern matches next, and returns its groups.
func (l *literal) match(pattern *regexp.Regexp) []string {
	next := skipSpace(l.rest, true)
	groups := pattern.FindStringSubmatch(opening(next))
	if groups != nil {
		l.rest = next[len(groups[0]):]
	}
	return groups
}

// values reads lists up to the end of the code, or returns nil.
func (l *literal) values() (all []node) {
	for skipSpace(l.rest, true) != "" {
		value, ok := l.value(0)
		if !ok || !isCollection(value) {
			return nil
		}
		all = append(all, value)
		_ = l.take(",") || l.take(";")
	}
	return all
}

func (l *literal) value(depth int) (n node, ok bool) {
	if text, ok := l.text(); ok {
		return l.splitOrKeep(text), true
	}
	if groups := l.match(constant); groups != nil {
		return node{text: groups[1]}, true
	}
	groups := l.match(opener)
	l.tooDeep = groups != nil && depth > maxDepth
	if groups == nil || l.tooDeep {
		return n, false
	}
	return l.list(string("]})"[strings.Index("[{(", groups[1])]), depth+1)
}

// splitOrKeep returns a string, or the list that a call of split makes of it.
func (l *literal) splitOrKeep(text string) node {
	if !strings.HasPrefix(l.rest, ".split") {
		return node{text: text}
	}
	switch call := l.match(splitCall); {
	case call == nil:
		return node{text: text}
	case call[1]+call[2] != "":
		return arrayOf(strings.SplitSeq(text, call[1]+call[2]))
	case call[0] == ".split()":
		return arrayOf(strings.FieldsSeq(text))
	}
	return arrayOf(strings.Lines(text))
}

func arrayOf(texts iter.Seq[string]) node {
	n := node{shape: array}
	for text := range texts {
		if len(n.children) == MaxEntries {
			return node{shape: broken, text: TooMany("entries").Error()}
		}
		n.children = append(n.children, node{text: trim(text)})
	}
	return n
}

// list reads the items after an opening bracket. If they have keys, they make an object.
func (l *literal) list(closing string, depth int) (n node, ok bool) {
	n.shape = array
	keys, comma := 0, true
	for !l.take(closing) {
		key, hasKey := l.key()
		item, ok := l.value(depth)
		if !ok || !comma {
			return n, false
		}
		item.key, keys = key, keys+count(hasKey)
		n.children, comma = append(n.children, item), l.take(",")
	}
	switch {
	case keys > 0:
		n.shape = object
	case closing == ")" && len(n.children) == 1 && !comma && isCollection(n.children[0]): // brackets around one value
		n = n.children[0]
	case closing == ")" && len(n.children) == 1 && strings.HasPrefix(l.rest, ".split"):
		n = l.splitOrKeep(n.children[0].text)
	}
	return n, keys == 0 || keys == len(n.children)
}

// key reads the key of a dictionary's item, if one comes next.
func (l *literal) key() (name string, ok bool) {
	ahead := *l
	name, quoted := ahead.text()
	if !quoted {
		groups := l.match(bareKey)
		return cellAt(groups, 1), groups != nil
	}
	if !ahead.take(":") && !ahead.take("=>") {
		return "", false
	}
	*l = ahead
	return name, true
}

// text reads a string, if one comes next.
func (l *literal) text() (text string, ok bool) {
	code := strings.TrimPrefix(skipSpace(l.rest, true), "u")
	if code == "" || !strings.Contains("\"'`", code[:1]) {
		return "", false
	}
	mark := code[:1]
	if triple := strings.Repeat(mark, 3); strings.HasPrefix(code, triple) {
		mark = triple
	}
	multiline := mark != `"` && mark != "'"
	code = code[len(mark):]
	for i := 0; i < len(code) && (multiline || code[i] != '\n'); i++ {
		if code[i] == '\\' {
			i++
		} else if strings.HasPrefix(code[i:], mark) {
			l.rest = code[i+len(mark):]
			return unescape(code[:i]), true
		}
	}
	return "", false
}

// unescape resolves \n, \xe9, \u00e9 and the like. Any other character after a \ stands for itself.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	if inJSON := ""; json.Unmarshal([]byte(`"`+text+`"`), &inJSON) == nil { // it joins pairs of surrogates
		return inJSON
	}
	var out strings.Builder
	for text != "" {
		r, _, rest, err := strconv.UnquoteChar(text, 0)
		if err != nil {
			text = text[1:]
			continue
		}
		out.WriteRune(r)
		text = rest
	}
	return out.String()
}
