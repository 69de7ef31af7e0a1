package atomicfile

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func text(s string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, s)
		return err
	}
}

// contents returns the text of each file in a folder, by name.
func contents(t *testing.T, dir string) map[string]string {
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		require.NoError(t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

func TestWriteReplacesOnlyOnSuccess(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	require.NoError(t, Write(path, text("first")))
	require.NoError(t, Write(path, text("second")))

	err := Write(path, func(w io.Writer) error {
		require.NoError(t, text(strings.Repeat("x", 2*bufferSize))(w))
		return syscall.ENOSPC
	})
	assert.ErrorIs(t, err, syscall.ENOSPC)
	assert.Panics(t, func() { _ = Write(path, func(io.Writer) error { panic("bug") }) })
	assert.NoError(t, Check(path))
	assert.Equal(t, map[string]string{"file": "second"}, contents(t, dir))
}

// Windows refuses to replace an open file, so there this passes only by retrying.
func TestWriteOutlastsAReader(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	require.NoError(t, Write(path, text("first")))
	reader, err := os.Open(path)
	require.NoError(t, err)
	defer reader.Close()

	require.NoError(t, Write(path, func(w io.Writer) error {
		time.AfterFunc(50*time.Millisecond, func() { reader.Close() })
		return text("second")(w)
	}))
	assert.Equal(t, map[string]string{"file": "second"}, contents(t, dir))
}

func TestBadPaths(t *testing.T) {
	dir := t.TempDir()
	locked := filepath.Join(dir, "locked")
	require.NoError(t, os.WriteFile(locked, []byte("keep"), 0o444))
	for path, cause := range map[string]string{
		"":                                 "the file name is empty",
		dir:                                "it is a folder",
		locked:                             "it is read-only",
		filepath.Join(dir, "none", "file"): "the folder " + filepath.Join(dir, "none") + " does not exist",
	} {
		want := "cannot write " + path + ": " + cause
		assert.EqualError(t, Check(path), want)
		assert.EqualError(t, Write(path, text("new")), want)
	}
	assert.Error(t, Check(filepath.Join(locked, "file")))
	assert.Error(t, Check(filepath.Join(dir, strings.Repeat("n", 300))))
	assert.Equal(t, map[string]string{"locked": "keep"}, contents(t, dir))
}

func TestSweepTakesOnlyAbandonedTemporaryFiles(t *testing.T) {
	dir, old := t.TempDir(), time.Now().Add(-2*staleAfter)
	for _, name := range []string{".hangman-0123456789abcdef.tmp", ".hangman-notes.tmp"} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), nil, 0o644))
		require.NoError(t, os.Chtimes(filepath.Join(dir, name), old, old))
	}
	require.NoError(t, Write(filepath.Join(dir, "slow"), func(w io.Writer) error {
		require.NoError(t, Write(filepath.Join(dir, "quick"), text("b")))
		return text("a")(w)
	}))
	assert.Equal(t, map[string]string{"slow": "a", "quick": "b", ".hangman-notes.tmp": ""}, contents(t, dir))
}
