package lstm

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lockPath returns the file whose lock stands for a checkpoint. The checkpoint itself will not do,
// since each save replaces it.
func lockPath(out string) string {
	if target, err := filepath.EvalSymlinks(out); err == nil {
		out = target
	}
	return filepath.Join(filepath.Dir(out), "."+filepath.Base(out)+".lock")
}

// lockOut keeps other trainers from a checkpoint until unlock is called or the process ends.
func lockOut(out string) (unlock func(), err error) {
	path := lockPath(out)
	for {
		lock := flock.New(path)
		locked, err := lock.TryLock()
		if err != nil {
			return nil, fmt.Errorf("cannot lock %s: %w", out, err)
		}
		if !locked {
			return nil, fmt.Errorf("another trainer is writing %s: stop it, or save under another name", out)
		}
		if stillNamed(lock) {
			return func() { release(lock) }, nil
		}
		_ = lock.Unlock()
	}
}

// stillNamed reports whether a locked file is the one at its path. Its last holder may have removed
// it between our opening and locking it.
func stillNamed(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, err := os.Stat(lock.Path())
	return heldErr != nil || err == nil && os.SameFile(held, named)
}

// release removes a lock's file while it still holds it or, since Windows forbids that, just after.
func release(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	_ = lock.Unlock()
	if err != nil {
		_ = os.Remove(lock.Path())
	}
}

// checkUnlocked reports whether another trainer has the checkpoint. It makes no file.
func checkUnlocked(out string) error {
	if _, err := os.Stat(lockPath(out)); err == nil {
		unlock, err := lockOut(out)
		if err != nil {
			return err
		}
		unlock()
	}
	return nil
}
