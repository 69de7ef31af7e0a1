package atomicfile

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A temporary name does not hold its target's, which may already be as long as the system allows.
const (
	tempPrefix = ".hangman-"
	tempSuffix = ".tmp"
	tempDigits = 16
)

// staleAfter is how long a temporary file must lie untouched to count as abandoned, where no lock can tell.
const staleAfter = time.Minute

func isTemp(name string) bool {
	return len(name) == len(tempPrefix)+tempDigits+len(tempSuffix) &&
		strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix)
}

// tempFile is a new file, locked so that sweep leaves it alone. The lock dies with the process.
type tempFile struct {
	*os.File
	unlock func()
}

// createTemp, unlike os.CreateTemp, honours the umask.
func createTemp(dir string) (tempFile, error) {
	path := filepath.Join(dir, fmt.Sprintf("%s%0*x%s", tempPrefix, tempDigits, rand.Uint64(), tempSuffix))
	unlock, _, err := lock(path)
	if err != nil {
		return tempFile{}, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		unlock()
	}
	return tempFile{file, unlock}, err
}

// discard is harmless after a rename: nothing has the temporary name any more.
func (t tempFile) discard() {
	t.Close()
	os.Remove(t.Name())
	t.unlock()
}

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
