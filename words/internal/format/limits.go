package format

import "fmt"

// Limits on a file of words. Together they bound the memory that reading can take.
const (
	MaxEntries   = 5_000_000 // lines, and words
	MaxFileBytes = 128 << 20 // before and after unzipping
	MaxLineBytes = 64 << 10  // JSON and a list written on one line may be longer, but no entry in them
)

// TooMany is the error for more than [MaxEntries] of something.
func TooMany(what string) error {
	return fmt.Errorf("there are more than %d million %s, which is the limit", MaxEntries/1_000_000, what)
}

func errTooLarge() error {
	return fmt.Errorf("the list is larger than %d MiB (unzipped), which is the limit", MaxFileBytes>>20)
}

func errLineTooLong(line int32) error {
	return fmt.Errorf("line %d is longer than %d KiB, which is the limit: write one word on each line", line, MaxLineBytes>>10)
}

func errItemTooLong() error {
	return fmt.Errorf("it is longer than %d KiB, which is the limit", MaxLineBytes>>10)
}
