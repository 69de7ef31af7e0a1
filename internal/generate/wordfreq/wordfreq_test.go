package wordfreq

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

func TestRead(t *testing.T) {
	folder := t.TempDir()
	write := func(code string, items ...any) {
		var data bytes.Buffer
		zip := gzip.NewWriter(&data)
		require.NoError(t, msgpack.NewEncoder(zip).Encode(items))
		require.NoError(t, zip.Close())
		require.NoError(t, os.WriteFile(filepath.Join(folder, "large_"+code+".msgpack.gz"), data.Bytes(), 0o600))
	}
	write("en", header{"cB", 1}, []string{}, []string{"of", "the"}, []string{"cat"})
	write("de", header{"cB", 2}, []string{"der"})

	tokens, err := Read(folder, "en")
	require.NoError(t, err)
	assert.Equal(t, []Token{{"of", 1}, {"the", 1}, {"cat", 2}}, tokens)
	assert.InEpsilon(t, 0.001, Token{Centibels: 300}.Frequency(), 1e-9)

	_, err = Read(folder, "de")
	assert.ErrorContains(t, err, "version 1")
	_, err = Read(folder, "fr")
	assert.ErrorContains(t, err, "is the wordfreq package installed")
}
