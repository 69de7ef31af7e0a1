package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/hangman/hangman/"

// layers returns each folder in the manual's layout table, with the number of its row.
func layers(t *testing.T) map[string]int {
	manual, err := os.ReadFile("../../docs/contributing.md")
	require.NoError(t, err)
	_, section, _ := strings.Cut(string(manual), "## Layout")
	section, _, _ = strings.Cut(section, "\n## ")
	rows := map[string]int{}
	for row, firstCell := range regexp.MustCompile("(?m)^\\| `([^|]+)` \\|").FindAllStringSubmatch(section, -1) {
		for folder := range strings.SplitSeq(firstCell[1], "`, `") {
			assert.DirExists(t, "../../"+folder)
			rows[folder] = row
		}
	}
	return rows
}

func TestImportsRunDownTheLayoutTable(t *testing.T) {
	rows := layers(t)
	rowOf := func(pkg string) int {
		for folder := pkg; ; folder = folder[:strings.LastIndex(folder, "/")] {
			if row, listed := rows[folder]; listed {
				return row
			}
			require.Contains(t, folder, "/", "%s is in no row", pkg)
		}
	}
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	require.NoError(t, err)
	require.Contains(t, string(listing), module+"game ")
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], module)
		for _, path := range paths[1:] {
			if imported, ours := strings.CutPrefix(path, module); ours {
				assert.LessOrEqual(t, rowOf(importer), rowOf(imported), "%s imports %s", importer, imported)
			}
		}
	}
}
