package checkpoints

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestShippedMatchesByHashAndSkipsOtherData(t *testing.T) {
	other := sample(t)
	other.ListHash = "other"
	damaged := encode(t, other)
	damaged[len(damaged)-1]++ // noticed only by reading past the header
	files := fstest.MapFS{
		"shipped/README.md":             {Data: []byte("# Shipped")},
		"shipped/benchmark.safetensors": {Data: damaged},
		builtinPath:                     {Data: encode(t, sample(t))},
	}

	got, err := findShipped(files, sample(t).ListHash)
	require.NoError(t, err)
	assert.Equal(t, sample(t), got)

	got, err = findShipped(files, "unknown")
	require.NoError(t, err)
	assert.Nil(t, got)

	_, err = findShipped(files, "other")
	assert.ErrorContains(t, err, "benchmark.safetensors: damaged")
}

func TestAFoldersOwnNetworksComeFirst(t *testing.T) {
	got, err := For("unknown", fstest.MapFS{FolderFile: {Data: encode(t, sample(t))}})
	require.NoError(t, err)
	assert.Equal(t, sample(t), got)

	_, err = For("unknown", fstest.MapFS{FolderFile: {Data: []byte("<html>")}})
	assert.ErrorContains(t, err, FolderFile, "damaged ones are not passed over")

	got, err = For("unknown", fstest.MapFS{})
	require.NoError(t, err)
	builtin, err := Builtin()
	require.NoError(t, err)
	assert.Equal(t, builtin.ListHash, got.ListHash)
}

func TestEmbeddedCheckpointsAreFoundByTheirHashes(t *testing.T) {
	names, err := fs.Glob(embedded, shippedPattern)
	require.NoError(t, err)
	for _, name := range names {
		want, err := Load(name)
		require.NoError(t, err)
		got, err := Shipped(want.ListHash)
		require.NoError(t, err)
		assert.True(t, assert.ObjectsAreEqual(want, got), name) // assert.Equal would print megabytes
	}
	none, err := Shipped("no list has this hash")
	require.NoError(t, err)
	assert.Nil(t, none)
}
