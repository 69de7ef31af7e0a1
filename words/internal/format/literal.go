package format

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

// literal translates an array, tuple, set or dictionary of strings and numbers into JSON. It knows the
// little that Python, JavaScript, Java, Go and their like have in common, and runs nothing.
type literal struct {
	rest string // the code still to read
	json []byte
}

// cutLiteral translates the list at the start of code. If that fails, rest is where it stopped.
func cutLiteral(code string) (value json.RawMessage, rest string, ok bool) {
	l := literal{rest: code}
	ok = l.value(0) && isCollection(l.json)
	return l.json, l.rest, ok
}

var (
	// constructor matches what may stand before a list's bracket: new String[], []string, vec! or List.of.
	constructor = regexp.MustCompile(`^(&?\[\d*\]string|map\[string\]\w+|new [\w<>]*(\[\])? *(\(\) *\{)?|vec!|&|` +
		`(?:[\w.]*\.)?(?:of|asList|listOf|arrayOf|mutableListOf|setOf|array|list|set|frozenset|tuple|c)\()`)
	splitCall = regexp.MustCompile(`^\.split\((?:"([^"\\]*)"|'([^'\\]*)'|["']\\n["'])?\)|^\.splitlines\(\)`)
	bareKey   = regexp.MustCompile(`^(\w+) *:`)
	number    = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][+-]?\d+)?`)
	constant  = regexp.MustCompile(`^(?i:null|none|nil|true|false)\b`)
)

// startsList reports whether code starts with a bracket and then a string or key, or with a string that is
// split. That leaves out the empty and computed lists of a program.
func startsList(code string) bool {
	l := literal{rest: code}
	if _, ok := l.text(); ok {
		return splitCall.MatchString(l.rest)
	}
	brackets := 0
	for brackets <= maxDepth && l.open() != 0 {
		l.rest = skipSpace(l.rest)
		brackets++
	}
	return brackets > 0 && l.rest != "" && (isOneOf(l.rest[0], quoteMarks) || bareKey.MatchString(l.rest))
}

// skipSpace skips comments too.
func skipSpace(code string) string {
	for {
		code = strings.TrimLeft(code, " \t\n")
		switch {
		case isComment(code):
			_, code, _ = strings.Cut(code, "\n")
		case strings.HasPrefix(code, "/*"):
			_, code, _ = strings.Cut(code, "*/")
		default:
			return code
		}
	}
}

// take skips a token, if it comes next.
func (l *literal) take(token string) (found bool) {
	l.rest, found = strings.CutPrefix(skipSpace(l.rest), token)
	return found
}

// match skips what a pattern matches next, and returns it.
func (l *literal) match(pattern *regexp.Regexp) string {
	found := pattern.FindString(l.rest)
	l.rest = l.rest[len(found):]
	return found
}

func (l *literal) value(depth int) bool {
	l.rest = skipSpace(l.rest)
	if text, ok := l.text(); ok {
		l.appendText(text)
		return true
	}
	if closing := l.open(); closing != 0 {
		return depth <= maxDepth && l.list(closing, depth+1)
	}
	if digits := l.match(number); digits != "" {
		l.json = appendJSONString(l.json, digits)
		return true
	}
	l.json = append(l.json, "null"...)
	return l.match(constant) != ""
}

// appendText appends a string, or the list that a call of split makes of it.
func (l *literal) appendText(text string) {
	var call []string
	if l.rest != "" && l.rest[0] == '.' {
		call = splitCall.FindStringSubmatch(l.rest)
	}
	if call == nil {
		l.json = appendJSONString(l.json, text)
		return
	}
	l.rest = l.rest[len(call[0]):]
	parts := strings.FieldsSeq(text)
	if separator := call[1] + call[2]; separator != "" {
		parts = strings.SplitSeq(text, separator)
	} else if call[0] != ".split()" {
		parts = strings.Lines(text)
	}
	l.json = append(l.json, "[null"...) // which is no word, and lets each part follow a comma
	for part := range parts {
		l.json = appendJSONString(append(l.json, ','), part)
	}
	l.json = append(l.json, ']')
}

// open skips an opening bracket and its constructor. It returns the closing bracket, or 0 if no list starts.
func (l *literal) open() (closing byte) {
	prefix := constructor.FindString(l.rest)
	rest := l.rest[len(prefix):]
	if prefix != "" && isOneOf(prefix[len(prefix)-1], "({") {
		rest = l.rest[len(prefix)-1:]
	}
	rest = skipSpace(rest)
	if rest == "" || !isOneOf(rest[0], "[{(") {
		return 0
	}
	l.rest = rest[1:]
	return "]})"[strings.IndexByte("[{(", rest[0])]
}

// list reads the items after an opening bracket. If they have keys, they make an object.
func (l *literal) list(closing byte, depth int) bool {
	start := len(l.json)
	l.json = append(l.json, '[')
	var items, keys, commas int
	for !l.take(string(closing)) {
		if items > commas {
			return false
		}
		if items > 0 {
			l.json = append(l.json, ',')
		}
		if l.key() {
			keys++
		}
		if !l.value(depth) {
			return false
		}
		items++
		if l.take(",") {
			commas++
		}
	}
	switch {
	case keys > 0:
		l.json[start] = '{'
		l.json = append(l.json, '}')
	case closing == ')' && items == 1 && commas == 0: // brackets around one value
		l.json = append(l.json[:start], l.json[start+1:]...)
		if l.json[start] == '"' {
			text := jsonString(l.json[start:])
			l.json = l.json[:start]
			l.appendText(text)
		}
	default:
		l.json = append(l.json, ']')
	}
	return keys == 0 || keys == items
}

// key reads the key of a dictionary's item, if one comes next.
func (l *literal) key() bool {
	ahead := literal{rest: l.rest}
	name, quoted := ahead.text()
	if !quoted {
		match := bareKey.FindStringSubmatch(l.rest)
		if match == nil {
			return false
		}
		name, ahead.rest = match[1], l.rest[len(match[1]):]
	}
	if !ahead.take(":") && !ahead.take("=>") {
		return false
	}
	l.rest = ahead.rest
	l.json = append(appendJSONString(l.json, name), ':')
	return true
}

const quoteMarks = "\"'`"

// text reads a string, if one comes next.
func (l *literal) text() (text string, ok bool) {
	code := strings.TrimPrefix(l.rest, "u")
	if code == "" || !isOneOf(code[0], quoteMarks) {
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
