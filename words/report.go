package words

import (
	"fmt"
	"strconv"
	"strings"
)

// change is something done to an entry that its author may not expect.
type change int

const (
	splitUp change = iota
	folded
	skippedTitle
	skippedSymbols
	skippedForeign
	skippedLong
	skippedInvalid
	changeKinds
)

// describe returns the verb and the reason that go around a count.
func (c change) describe() (verb, reason string) {
	text := [changeKinds][2]string{
		splitUp:        {"split", "at spaces or punctuation"},
		folded:         {"folded", "to plain letters"},
		skippedTitle:   {"skipped", "as a title or header"},
		skippedSymbols: {"skipped", "with digits or symbols"},
		skippedForeign: {"skipped", "with letters outside the alphabet"},
		skippedLong:    {"skipped", "over the length limit"},
		skippedInvalid: {"skipped", "that cannot be a secret"},
	}[c]
	return text[0], text[1]
}

// report gathers what reading changed or skipped, for the one warning.
type report struct {
	remarks  []string
	counts   [changeKinds]int
	examples [changeKinds]string
}

// remark records something about the whole file.
func (r *report) remark(text string) { r.remarks = append(r.remarks, text) }

func (r *report) add(c change, example string) {
	if r.counts[c]++; r.counts[c] == 1 {
		r.examples[c] = example
	}
}

// String returns one line, or "" if there is nothing to say.
func (r *report) String() string {
	parts := append([]string(nil), r.remarks...)
	for c := range changeKinds {
		verb, reason := c.describe()
		switch n := r.counts[c]; {
		case n == 1:
			parts = append(parts, fmt.Sprintf("%s 1 entry %s (%s)", verb, reason, quote(r.examples[c])))
		case n > 1:
			parts = append(parts, fmt.Sprintf("%s %d entries %s (such as %s)", verb, n, reason, quote(r.examples[c])))
		}
	}
	return strings.Join(parts, "; ")
}

// quote makes text from a file safe and short enough for a message.
func quote(text string) string {
	const maxCharacters = 40
	characters := 0
	for i := range text {
		if characters++; characters > maxCharacters {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
