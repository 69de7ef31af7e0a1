package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/vmihailenco/msgpack/v5"
)

func TestReadCorpus(t *testing.T) {
	folder := t.TempDir()
	write := func(code string, items ...any) {
		var data bytes.Buffer
		zip := gzip.NewWriter(&data)
		require.NoError(t, msgpack.NewEncoder(zip).Encode(items))
		require.NoError(t, zip.Close())
		require.NoError(t, os.WriteFile(filepath.Join(folder, "large_"+code+".msgpack.gz"), data.Bytes(), 0o600))
	}
	write("en", wordfreqHeader{"cB", 1}, []string{}, []string{"of", "the"}, []string{"cat"})
	write("de", wordfreqHeader{"cB", 2}, []string{"der"})

	g := generator{sources: sources{wordfreq: folder}}
	english, err := g.readCorpus("en")
	require.NoError(t, err)
	assert.Equal(t, newCorpus(append(tokens(1, "of", "the"), tokens(2, "cat")...)), english)

	_, err = g.readCorpus("de")
	assert.ErrorContains(t, err, "version 1")
	_, err = g.readCorpus("fr")
	assert.ErrorContains(t, err, "is the package wordfreq installed")
}
