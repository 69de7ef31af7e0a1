package atomicfile

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ErrLocked is the error of [Lock] for a file that another writer has locked.
var ErrLocked = errors.New("another writer has locked it")

// tryLock is a variable so that tests can stand in for a file system without locks.
var tryLock = (*flock.Flock).TryLock

// Lock keeps other callers, in any process, from the file at path until unlock is called or the process
// ends. Its only error is [ErrLocked]. Where the file system has no locks, as on some NFS and Lustre
// mounts, every caller succeeds: refusing them all would make such a disk useless.
func Lock(path string) (unlock func(), err error) {
	unlock, _, err = lock(Target(path))
	return unlock, err
}

// lock locks a file .NAME.lock beside the target, since each write replaces the target itself.
// Exclusive is false if the system could not lock it.
func lock(target string) (unlock func(), exclusive bool, err error) {
	path := filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+".lock")
	for {
		file := flock.New(path, flock.SetPermissions(0o666))
		locked, err := tryLock(file)
		switch {
		case err != nil:
			return func() { os.Remove(path) }, false, nil //nolint:nilerr // a file system without locks must still work
		case !locked:
			return nil, false, ErrLocked
		case stillNamed(file):
			return func() { release(file) }, true, nil
		}
		_ = file.Unlock()
	}
}

// stillNamed reports whether a locked file is the one at its path. Its last holder may have removed
// it between our opening and locking it.
func stillNamed(file *flock.Flock) bool {
	held, heldErr := file.Stat()
	named, err := os.Stat(file.Path())
	return heldErr != nil || err == nil && os.SameFile(held, named)
}

// release removes a lock's file before unlocking it or, since Windows forbids that, just after.
func release(file *flock.Flock) {
	err := os.Remove(file.Path())
	_ = file.Unlock()
	if err != nil {
		os.Remove(file.Path())
	}
}
