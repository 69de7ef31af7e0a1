package format

import "github.com/hangman/hangman/internal/message"

// Limits on a file of words. Together they bound the memory that reading can take.
const (
	MaxEntries   = 5_000_000 // lines, and words
	MaxFileBytes = 128 << 20 // before and after unzipping
	MaxLineBytes = 64 << 10  // JSON and a list written on one line may be longer, but no entry in them

	maxColumns = 1000
	maxDepth   = 8          // of lists within lists
	maxValues  = 15_000_000 // in JSON or code, the fields of records included
	// The YAML library takes some 300 bytes for each value.
	maxYAMLValues = 1_000_000
	maxYAMLBytes  = 8 << 20
)

var errTooDeep = message.Error("list_not_plain", "lists are nested more than {limit} deep", maxDepth)

// TooMany is the error for more than [MaxEntries] of something.
func TooMany(what string) error { return overLimit(MaxEntries, what) }

func overLimit(limit int, what string) error {
	return message.Error("list_too_large", "there are more than {millions} million {what}, which is the limit", limit/1_000_000, what)
}

// checkLengths applies [MaxLineBytes]. The unit, "line" or "item", is what the error calls an entry.
func checkLengths(entries []Entry, unit string) error {
	for _, e := range entries {
		if len(e.Text) > MaxLineBytes {
			return message.Error("list_too_large",
				"{unit} {line} is longer than {kib} KiB, which is the limit: write one word on each line", unit, e.Line, MaxLineBytes>>10)
		}
	}
	return nil
}
