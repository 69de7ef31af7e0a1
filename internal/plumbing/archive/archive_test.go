package archive

import (
	"io"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// streamed is a folder whose files can be read only from start to end, as downloads can.
type streamed struct{ fs.FS }

func (s streamed) Open(name string) (fs.File, error) {
	file, err := s.FS.Open(name)
	return struct{ fs.File }{file}, err
}

func TestBlocksComeBackFromAnyFolder(t *testing.T) {
	want := map[string][]byte{"one": []byte("first"), "two": []byte("second")}
	folder := fstest.MapFS{"file": {Data: Pack(want)}}
	for _, folder := range []fs.FS{folder, streamed{folder}} {
		blocks, err := Open(folder, "file")
		require.NoError(t, err)
		got := map[string][]byte{}
		for name, block := range blocks {
			got[name], err = io.ReadAll(block)
			require.NoError(t, err)
		}
		assert.Equal(t, want, got)
	}
}

func TestAnArchiveThatIsCutShortIsRefused(t *testing.T) {
	file := Pack(map[string][]byte{"name": []byte("block")})
	for size := 1; size < len(file); size++ {
		_, err := Open(fstest.MapFS{"file": {Data: file[:size]}}, "file")
		assert.ErrorIs(t, err, errCutShort)
	}
}
