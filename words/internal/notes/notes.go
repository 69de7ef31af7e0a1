// Package notes gathers what reading a word list changed or skipped, as one line for its author.
package notes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Change is something done to an entry that its author may not expect.
type Change int

// The changes, in the order in which they are told.
const (
	Folded Change = iota
	SkippedTitle
	SkippedList
	SkippedNonWord
	SkippedSymbols
	SkippedForeign
	SkippedLong
	SkippedInvalid
	changeKinds
)

// wording holds the verb and the reason that go around a count.
var wording = [changeKinds]struct{ verb, reason string }{
	Folded:         {"folded", "to plain letters"},
	SkippedTitle:   {"skipped", "as a title or header"},
	SkippedList:    {"skipped", "as a list of something else"},
	SkippedNonWord: {"skipped", "that the .aff file forbids or allows only as part of a word"},
	SkippedSymbols: {"skipped", "with digits or symbols"},
	SkippedForeign: {"skipped", "with letters outside the alphabet"},
	SkippedLong:    {"skipped", "over the length limit"},
	SkippedInvalid: {"skipped", "that cannot be a secret"},
}

// Notes is empty as a zero value. A copy is independent, so that a reading can be tried and taken back.
type Notes struct {
	remarks  []string
	counts   [changeKinds]int
	examples [changeKinds]string
}

// Remarkf records something about the whole file.
func (n *Notes) Remarkf(format string, args ...any) {
	n.remarks = append(slices.Clip(n.remarks), fmt.Sprintf(format, args...))
}

// Add counts a change to one entry.
func (n *Notes) Add(c Change, entry string) {
	if n.counts[c] == 0 {
		n.examples[c] = entry
	}
	n.counts[c]++
}

// Forget leaves a kind of change untold.
func (n *Notes) Forget(c Change) { n.counts[c] = 0 }

// Count returns how many entries had a change, and the first of them.
func (n *Notes) Count(c Change) (count int, example string) { return n.counts[c], n.examples[c] }

// String returns one line, or "" if there is nothing to say.
func (n *Notes) String() string {
	parts := slices.Clone(n.remarks)
	for c, words := range wording {
		switch count, example := n.counts[c], Quote(n.examples[c]); {
		case count > 0 && Change(c) == Folded: // it names none, since they may be secrets
			parts = append(parts, fmt.Sprintf("%s %d of the entries %s", words.verb, count, words.reason))
		case count == 1:
			parts = append(parts, fmt.Sprintf("%s 1 entry %s (%s)", words.verb, words.reason, example))
		case count > 1:
			parts = append(parts, fmt.Sprintf("%s %d entries %s (such as %s)", words.verb, count, words.reason, example))
		}
	}
	return strings.Join(parts, "; ")
}

// Quote makes text from a file safe and short enough for a message.
func Quote(text string) string {
	const maxCharacters = 40
	characters := 0
	for i := range text {
		if characters++; characters > maxCharacters {
			return strconv.Quote(text[:i] + "…")
		}
	}
	return strconv.Quote(text)
}
