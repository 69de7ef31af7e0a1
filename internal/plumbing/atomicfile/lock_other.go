//go:build !(darwin || dragonfly || freebsd || linux || netbsd || openbsd)

package atomicfile

import (
	"os"

	"github.com/rogpeppe/go-internal/robustio"
)

// claim has no lock to take: a file's age protects it.
func claim(*os.File) bool { return true }

func removeIfAbandoned(path string) { removeIfStale(path) }

// rename closes first, because Windows does not rename an open file. Nor does it replace one, so
// robustio retries for two seconds while a player, a virus scanner or a backup reads the target.
func rename(temp *os.File, target string) error {
	if err := temp.Close(); err != nil {
		return err
	}
	return robustio.Rename(temp.Name(), target)
}
