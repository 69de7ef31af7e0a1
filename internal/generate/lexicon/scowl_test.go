package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/internal/lexicon/packed"
	"github.com/hangman/hangman/words"
)

func TestWriteEnglish(t *testing.T) {
	out := copyOf(t, "../../../words/lang/en")
	lists := writeFiles(t, map[string]string{
		"english-words.10":         "zoo\ncafé\nzoo's\n",
		"british-words.35":         "colour\ncafe\n",
		"english-upper.80":         "Tromsø\n",
		"english-words.95":         "aal\n",
		"english-abbreviations.10": "etc\n",
		"variant_1-words.20":       "racquet\n",
		"canadian-words.10":        "toque\n",
		"README.gz":                string(packed.Zip([]byte("SCOWL\nVersion 1\n\nAbout\n\nCOPYRIGHT, SOURCES, and CREDITS:\n\nCopyright\n\nFUTURE PLANS:\n\nNone\n"))),
		"other.gz":                 string(packed.Zip([]byte("SCOWL\n"))),
	})
	run := func(lists, readme, out string) error {
		return generator{sources: sources{scowl: lists, scowlReadme: readme}}.writeScowl(newLayer(recipeOf(t, "en"), corpus{}), out)
	}
	require.NoError(t, run(lists, filepath.Join(lists, "README.gz"), out))
	list, err := words.Open(os.DirFS(out))
	require.NoError(t, err)
	levels := map[string]int{}
	for entry := range list.Entries() {
		levels[entry.Text] = packed.Level(entry.Count)
	}
	assert.Equal(t, map[string]int{"cafe": 10, "colour": 35, "tromso": 80, "zoo": 10}, levels)
	notice, err := os.ReadFile(filepath.Join(out, "NOTICE"))
	require.NoError(t, err)
	assert.Equal(t, "SCOWL\nVersion 1\n\nCOPYRIGHT, SOURCES, and CREDITS:\n\nCopyright\n", string(notice))
	assert.ErrorContains(t, run(out, filepath.Join(lists, "README.gz"), out), "no SCOWL lists")
	assert.ErrorContains(t, run(lists, filepath.Join(lists, "other.gz"), out), "has no section")
}
