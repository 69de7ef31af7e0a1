//go:build darwin || dragonfly || freebsd || linux || netbsd || openbsd

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// claim locks a new temporary file. The lock dies with the process, which is how a sweep tells the
// abandoned from the busy. It reports false if a sweep got to the file first.
func claim(temp *os.File) bool {
	if errors.Is(tryLock(temp), syscall.EWOULDBLOCK) {
		return false
	}
	_, err := os.Stat(temp.Name())
	return !errors.Is(err, fs.ErrNotExist)
}

func removeIfAbandoned(path string) {
	temp, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return
	}
	defer temp.Close()
	if err := tryLock(temp); err == nil {
		os.Remove(path)
	} else if !errors.Is(err, syscall.EWOULDBLOCK) {
		removeIfStale(path) // a file system without locks
	}
}

func tryLock(f *os.File) error { return syscall.Flock(int(f.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) }

// rename leaves the file open, so that it stays locked until it has its final name.
func rename(temp *os.File, target string) error { return os.Rename(temp.Name(), target) }
