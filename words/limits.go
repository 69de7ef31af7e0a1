package words

import "github.com/hangman/hangman/words/internal/format"

// Limits on a file of words. Together they bound the memory that reading can take.
const (
	MaxEntries   = format.MaxEntries   // 5 million lines, and words
	MaxFileBytes = format.MaxFileBytes // 128 MiB, before and after unzipping
	MaxLineBytes = format.MaxLineBytes // 64 KiB; JSON and a list on one line may be longer, but no entry in them
)
