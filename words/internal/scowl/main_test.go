package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRun(t *testing.T) {
	lists, out := t.TempDir(), t.TempDir()
	for name, text := range map[string]string{
		"english-words.10":         "zoo\ncafé\nzoo's\n",
		"british-words.35":         "colour\ncafe\n",
		"english-upper.80":         "Tromsø\n",
		"english-words.95":         "aal\n",
		"english-abbreviations.10": "etc\n",
		"canadian-words.10":        "toque\n",
		"notice":                   "Copyright\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(lists, name), []byte(text), 0o600))
	}
	require.NoError(t, run(lists, filepath.Join(lists, "notice"), out))
	for name, want := range map[string]string{
		"english.txt": "cafe 10\ncolour 35\ntromso 80\nzoo 10\n",
		"COPYRIGHT":   "Copyright\n",
	} {
		got, err := os.ReadFile(filepath.Join(out, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
	assert.ErrorContains(t, run(out, filepath.Join(lists, "notice"), out), "no SCOWL lists")
}
