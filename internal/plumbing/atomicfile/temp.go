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

// createTemp opens a new file that sweep will leave alone. Unlike os.CreateTemp it honours the umask.
func createTemp(dir string) (*os.File, error) {
	for {
		name := filepath.Join(dir, fmt.Sprintf("%s%0*x%s", tempPrefix, tempDigits, rand.Uint64(), tempSuffix))
		temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return nil, err
		}
		if claim(temp) {
			return temp, nil
		}
		temp.Close()
	}
}

// discard is harmless after a rename: nothing has the temporary name any more.
func discard(temp *os.File) {
	temp.Close()
	os.Remove(temp.Name())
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

func removeIfStale(path string) {
	if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > staleAfter {
		os.Remove(path)
	}
}
