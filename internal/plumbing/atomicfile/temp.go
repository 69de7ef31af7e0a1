package atomicfile

import (
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// tempFormat is the format of a temporary file's name. It leaves out the target's name, which may already be as long as
// the system allows.
const tempFormat = ".hangman-%016x.tmp"

var isTemp = regexp.MustCompile(`^\.hangman-.{16}\.tmp$`).MatchString

// staleAfter is how long a temporary file must lie untouched to count as abandoned, where no lock can tell.
const staleAfter = time.Minute

// sweep removes the temporary files of writers that died. A failure only leaves them to the next sweep.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if isTemp(entry.Name()) && entry.Type().IsRegular() {
			removeIfAbandoned(filepath.Join(dir, entry.Name()))
		}
	}
}

func removeIfAbandoned(path string) {
	unlock, exclusive, err := lock(path)
	if err != nil {
		return
	}
	defer unlock()
	info, err := os.Stat(path)
	if err == nil && (exclusive || time.Since(info.ModTime()) > staleAfter) {
		os.Remove(path)
	}
}
