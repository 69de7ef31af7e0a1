//go:build !(darwin || dragonfly || freebsd || linux || netbsd || openbsd)

package atomicfile

import "os"

// claim has no lock to take: a file's age protects it.
func claim(*os.File) bool { return true }

func removeIfAbandoned(path string) { removeIfStale(path) }

// rename closes first, because Windows does not rename an open file.
func rename(temp *os.File, target string) error {
	if err := temp.Close(); err != nil {
		return err
	}
	return os.Rename(temp.Name(), target)
}
