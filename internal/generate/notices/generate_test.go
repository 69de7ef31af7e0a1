package main

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// `make check-notices` compares the whole text, for which it may download other targets' modules.
func TestTheEmbeddedNoticesCoverThisBuild(t *testing.T) {
	shipped, err := os.ReadFile("../../../cmd/internal/notices/notices.txt")
	require.NoError(t, err)
	packages, err := listPackages([]string{runtime.GOOS + "/" + runtime.GOARCH})
	require.NoError(t, err)
	// Some distributions of Go keep its licence outside GOROOT.
	packages = slices.DeleteFunc(packages, func(p linkedPackage) bool { return p.Module == nil })
	needed, err := collect(packages)
	require.NoError(t, err)
	for _, n := range needed {
		// Not assert.Contains, which would print the whole text.
		covered := strings.Contains(string(shipped), n.heading()) && strings.Contains(string(shipped), n.text)
		assert.True(t, covered, "run `make notices` for %s", n.heading())
	}
}

func TestOnlyTheNoticesOfLinkedFoldersApply(t *testing.T) {
	root := t.TempDir()
	for name, text := range map[string]string{
		"a/LICENSE":                 "MIT\r\n",
		"a/used/license.go":         "package used",
		"a/used/NOTICE.txt":         "\xa9 Above",
		"a/used/deep/fonts/COPYING": "Fonts",
		"a/unused/LICENSE":          "GPL",
		"b/LICENCE":                 "MIT",
		"c/README":                  "No licence",
	} {
		path := filepath.Join(root, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
	linked := func(name, folder string, embeds ...string) linkedPackage {
		m := &module{Path: name, Version: "v1", Dir: filepath.Join(root, name)}
		return linkedPackage{Dir: filepath.Join(m.Dir, folder), GoFiles: []string{"code.go"}, EmbedFiles: embeds, Module: m}
	}

	found, err := collect([]linkedPackage{linked("b", ""), linked("a", "used/deep", "fonts/serif.ttf")})
	require.NoError(t, err)
	text := strings.NewReplacer(preface, "", "=", "").Replace(render(found))
	want := "a v1: LICENSE b v1: LICENCE MIT a v1: used/NOTICE.txt © Above a v1: used/deep/fonts/COPYING Fonts"
	assert.Equal(t, strings.Fields(want), strings.Fields(text))

	_, err = collect([]linkedPackage{linked("c", "")})
	assert.ErrorContains(t, err, "c has no licence file")
}
