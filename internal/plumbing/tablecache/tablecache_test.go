package tablecache

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var table = []uint32{3, 1, 4, 1, 5, 9, 2, 6}

// get checks the table that the cache gives, and reports whether it had to be built.
func get(t *testing.T, d Dir, key string) (built bool) {
	assert.Equal(t, table, d.Get(key, func() []uint32 { built = true; return table }))
	return built
}

func files(t *testing.T, d Dir) []string {
	paths, err := filepath.Glob(filepath.Join(string(d), "*"))
	require.NoError(t, err)
	return paths
}

func TestATableIsBuiltOncePerKey(t *testing.T) {
	d := Dir(filepath.Join(t.TempDir(), "new", "folder"))
	assert.True(t, get(t, d, "a"))
	assert.False(t, get(t, d, "a"))
	assert.True(t, get(t, d, "b"))
}

func TestAnyDamageCostsOnlyARebuild(t *testing.T) {
	d := Dir(t.TempDir())
	get(t, d, "a")
	path := files(t, d)[0]
	good, err := os.ReadFile(path)
	require.NoError(t, err)
	for i := range good {
		flipped := append([]byte(nil), good...)
		flipped[i] ^= 0x10
		for _, bad := range [][]byte{flipped, good[:i]} {
			require.NoError(t, os.WriteFile(path, bad, 0o600))
			require.True(t, get(t, d, "a"), "byte %d", i)
		}
	}
	assert.False(t, get(t, d, "a"), "the file is mended")
}

func TestAnotherKeysFileIsNotTaken(t *testing.T) {
	a, b := Dir(t.TempDir()), Dir(t.TempDir())
	get(t, a, "a")
	b.Get("b", func() []uint32 { return []uint32{7} })
	require.NoError(t, os.Rename(files(t, b)[0], files(t, a)[0]))
	assert.True(t, get(t, a, "a"))
}

func TestAnUnusableFolderCachesNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	for _, d := range []Dir{"", Dir(file), Dir(filepath.Join(file, "below"))} {
		assert.True(t, get(t, d, "a"))
		assert.True(t, get(t, d, "a"))
	}
}

func TestConcurrentWriters(t *testing.T) {
	d := Dir(t.TempDir())
	var writers sync.WaitGroup
	for range 16 {
		writers.Go(func() { get(t, d, "a") })
	}
	writers.Wait()
	assert.Len(t, files(t, d), 1)
	assert.False(t, get(t, d, "a"))
}

func TestTheLeastRecentlyUsedTableMakesRoom(t *testing.T) {
	defer func(limit int64) { maxBytes = limit }(maxBytes)
	maxBytes = 170 // two files and no more
	d := Dir(t.TempDir())
	get(t, d, "kept")
	get(t, d, "dropped")
	for _, path := range files(t, d) {
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	}
	get(t, d, "kept")
	get(t, d, "new")
	assert.Len(t, files(t, d), 2)
	assert.False(t, get(t, d, "kept"))
	assert.True(t, get(t, d, "dropped"))
}
