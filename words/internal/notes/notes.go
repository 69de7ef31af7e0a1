// Package notes gathers what reading a word list changed or skipped, as one line for its author.
package notes

import (
	"slices"

	"github.com/hangman/hangman/internal/message"
)

// Change is something done to an entry that its author may not expect.
type Change int

// The changes, in the order in which they are reported.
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

// note returns the message that says how many entries had the change, with the first of them as an example.
func (c Change) note(count int, first string) message.Message {
	values := []any{count, "entries", "such as ", message.Short(first)}
	if count == 1 {
		values = []any{count, "entry", "", message.Short(first)}
	}
	switch c {
	case Folded: // no example is given, since the entries may be secrets
		return message.Note("entries_folded", "folded {count} of the entries to plain letters", count)
	case SkippedTitle:
		return message.Note("skipped_title", `skipped {count} {entries} as a title or header ({such_as}"{text}")`, values...)
	case SkippedList:
		return message.Note("skipped_list", `skipped {count} {entries} as a list that does not hold the words ({such_as}"{text}")`, values...)
	case SkippedNonWord:
		return message.Note("skipped_non_word",
			`skipped {count} {entries} that the .aff file forbids or allows only as part of a word ({such_as}"{text}")`, values...)
	case SkippedSymbols:
		return message.Note("skipped_symbols", `skipped {count} {entries} with digits or symbols ({such_as}"{text}")`, values...)
	case SkippedForeign:
		return message.Note("skipped_foreign", `skipped {count} {entries} with letters outside the alphabet ({such_as}"{text}")`, values...)
	case SkippedLong:
		return message.Note("skipped_long", `skipped {count} {entries} over the length limit ({such_as}"{text}")`, values...)
	}
	return message.Note("skipped_invalid", `skipped {count} {entries} that cannot be a secret ({such_as}"{text}")`, values...)
}

// Notes collects the remarks and changes for one file. The zero value is empty. A copy is independent of the original,
// so a caller can try one way of reading a file and then restore the notes.
type Notes struct {
	remarks  []message.Message
	counts   [changeKinds]int
	examples [changeKinds]string
}

// Remark records something about the whole file.
func (n *Notes) Remark(note message.Message) { n.remarks = append(slices.Clip(n.remarks), note) }

// Add counts a change to one entry.
func (n *Notes) Add(c Change, entry string) {
	if n.counts[c] == 0 {
		n.examples[c] = entry
	}
	n.counts[c]++
}

// Forget drops a kind of change, so that it is not reported.
func (n *Notes) Forget(c Change) { n.counts[c] = 0 }

// Count returns how many entries had a change, and the first of them.
func (n *Notes) Count(c Change) (count int, example string) { return n.counts[c], n.examples[c] }

// All returns the remarks, and then a note for each kind of change.
func (n *Notes) All() []message.Message {
	all := slices.Clone(n.remarks)
	for c := range changeKinds {
		if n.counts[c] > 0 {
			all = append(all, c.note(n.counts[c], n.examples[c]))
		}
	}
	return all
}

// String returns one line, or "" if there is nothing to say.
func (n *Notes) String() string { return message.Join(n.All()) }
