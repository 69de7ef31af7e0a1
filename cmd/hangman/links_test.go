package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	archivedPaths = regexp.MustCompile(`(?m)^ARCHIVED := (.+)$`)
	markdownLink  = regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	heading       = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor   = regexp.MustCompile(`[^\pL\pN -]`)
)

// archivedFiles returns the text of each file that `make dist` puts in a release archive, by its path.
func archivedFiles(t *testing.T) map[string]string {
	root := os.DirFS("../..")
	makefile, err := fs.ReadFile(root, "make/dist.mk")
	require.NoError(t, err)
	listed := archivedPaths.FindSubmatch(makefile)
	require.NotNil(t, listed)
	files := map[string]string{}
	for top := range strings.FieldsSeq(string(listed[1])) {
		require.NoError(t, fs.WalkDir(root, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(root, name)
			files[name] = strings.ReplaceAll(string(content), "\r", "")
			return err
		}))
	}
	return files
}

// anchorsOf returns the names by which a link can point to a page's headings.
func anchorsOf(page string) (anchors []string) {
	for _, title := range heading.FindAllStringSubmatch(page, -1) {
		plain := notInAnchor.ReplaceAllString(strings.ToLower(title[1]), "")
		anchors = append(anchors, strings.ReplaceAll(plain, " ", "-"))
	}
	return anchors
}

func TestTheManualLinksOnlyToWhatAnArchiveHolds(t *testing.T) {
	files, checked := archivedFiles(t), 0
	for name, page := range files {
		if path.Ext(name) != ".md" {
			continue
		}
		for _, link := range markdownLink.FindAllStringSubmatch(page, -1) {
			file, anchor := link[1], link[2]
			if strings.Contains(file, "://") {
				continue
			}
			checked++
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			content, isArchived := files[target]
			assert.True(t, isArchived, "%s links to %s", name, target)
			if anchor != "" {
				assert.Contains(t, anchorsOf(content), anchor, "%s links to %s", name, target)
			}
		}
	}
	assert.Greater(t, checked, 100)
}
