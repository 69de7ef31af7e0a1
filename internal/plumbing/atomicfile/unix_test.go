//go:build unix

package atomicfile

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const childPathVariable = "ATOMICFILE_TEST_PATH"

// inChild runs the current test again in a process of its own, and returns what that printed.
func inChild(t *testing.T, path string) (string, error) {
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), childPathVariable+"="+path)
	output, err := child.Output()
	return string(output), err
}

func TestKilledWritersLeaveNoPile(t *testing.T) {
	if path := os.Getenv(childPathVariable); path != "" {
		_ = Write(path, func(io.Writer) error {
			require.NoError(t, syscall.Kill(os.Getpid(), syscall.SIGKILL))
			select {}
		})
	}
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	require.NoError(t, Write(path, text("good")))
	for range 3 {
		_, err := inChild(t, path)
		require.ErrorContains(t, err, "killed")
		files := contents(t, dir)
		assert.Len(t, files, 3, "the file, one temporary file and its lock")
		assert.Equal(t, "good", files["file"])
	}
	require.NoError(t, Write(path, text("better")))
	assert.Equal(t, map[string]string{"file": "better"}, contents(t, dir))
}

// A limit on file size makes the system refuse a write half way, as a full disk does.
func TestRefusedWriteKeepsTheOldFile(t *testing.T) {
	const limit = 1 << 20
	if path := os.Getenv(childPathVariable); path != "" {
		require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: limit}))
		fmt.Println(Write(path, text(strings.Repeat("x", 2*limit))))
		return
	}
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	require.NoError(t, Write(path, text("good")))
	output, err := inChild(t, path)
	require.NoError(t, err)
	assert.Contains(t, output, "cannot write "+path+": file too large")
	assert.Equal(t, map[string]string{"file": "good"}, contents(t, dir))
}

func TestConcurrentWritersNeverMix(t *testing.T) {
	const size = 2 * bufferSize
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	var writers sync.WaitGroup
	for _, letter := range "abcdefgh" {
		writers.Go(func() {
			for range 10 {
				assert.NoError(t, Write(path, text(strings.Repeat(string(letter), size))))
				if got, err := os.ReadFile(path); assert.NoError(t, err) && assert.Len(t, got, size) {
					assert.Equal(t, size, strings.Count(string(got), string(got[0])))
				}
			}
		})
	}
	writers.Wait()
	assert.Len(t, contents(t, dir), 1)
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	require.NoError(t, os.Symlink("file", link))
	require.NoError(t, Write(link, text("new")))
	assert.Equal(t, map[string]string{"file": "new", "link": "new"}, contents(t, dir))
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}

func TestPipeIsNotReplaced(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(pipe, 0o644))
	assert.ErrorContains(t, Write(pipe, text("new")), "not a regular file")
}

func TestALinkToNothingIsWrittenThrough(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Symlink("second", filepath.Join(dir, "first")))
	require.NoError(t, os.Symlink("file", filepath.Join(dir, "second")))
	require.NoError(t, Write(filepath.Join(dir, "first"), text("new")))
	assert.Equal(t, map[string]string{"first": "new", "second": "new", "file": "new"}, contents(t, dir))

	require.NoError(t, os.Symlink("loop", filepath.Join(dir, "loop")))
	assert.ErrorIs(t, Check(filepath.Join(dir, "loop")), syscall.ELOOP)
}

func TestOneLockAtATime(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "file"), filepath.Join(t.TempDir(), "link")
	require.NoError(t, os.Symlink(path, link))
	require.NoError(t, os.WriteFile(filepath.Join(dir, ".file.lock"), nil, 0o666)) // as a killed writer leaves it
	unlock, err := Lock(path)
	require.NoError(t, err)
	_, err = Lock(link)
	require.ErrorIs(t, err, ErrLocked)
	unlock()
	assert.Empty(t, contents(t, dir))
}

func TestAFileSystemWithoutLocks(t *testing.T) {
	defer func(before func(*flock.Flock) (bool, error)) { tryLock = before }(tryLock)
	for _, refusal := range []error{syscall.ENOLCK, syscall.ENOSYS} {
		tryLock = func(file *flock.Flock) (bool, error) {
			require.NoError(t, os.WriteFile(file.Path(), nil, 0o666))
			return false, refusal
		}
		dir := t.TempDir()
		unlock, err := Lock(filepath.Join(dir, "slow"))
		require.NoError(t, err)
		require.NoError(t, Write(filepath.Join(dir, "slow"), func(w io.Writer) error {
			require.NoError(t, Write(filepath.Join(dir, "quick"), text("b")))
			return text("a")(w)
		}))
		unlock()
		assert.Equal(t, map[string]string{"slow": "a", "quick": "b"}, contents(t, dir))
	}
}
