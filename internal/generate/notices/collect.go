package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticeName matches the usual names of a licence or notice, such as LICENSE-SIL and NOTICE.txt.
var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents)`)

// elsewhere holds the notices that modules keep under other names, as patterns for [filepath.Glob].
var elsewhere = map[string][]string{
	"golang.org/x/image": {"font/gofont/ttfs/README"},
	"gonum.org/v1/gonum": {"THIRD_PARTY_LICENSES/*"},
}

// standardLibrary serves as the module path of the standard library, which is in no module. Its version is left out, so
// that the notices do not depend on the toolchain.
const standardLibrary = "The Go runtime and standard library"

// notice is one file of one module.
type notice struct {
	module module
	file   string // with slashes, from the module's root
	text   string
}

// collect reads the notices that apply to the packages: this project's licence first, and the rest by module and file.
// A module without a notice is an error, since its code may not be redistributed. The built-in data has its own
// notices, in words.Notices.
func collect(packages []linkedPackage) ([]notice, error) {
	folders := map[module][]string{}
	for _, p := range packages {
		m := *cmp.Or(p.Module, &module{Path: standardLibrary, Dir: p.Root})
		folders[m] = append(folders[m], m.Dir)
		if p.Module != nil && !m.Main {
			folders[m] = append(folders[m], p.innerFolders()...)
		}
	}
	var notices []notice
	for _, m := range slices.SortedFunc(maps.Keys(folders), compareModules) {
		paths, err := findNotices(m, folders[m])
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			notices = append(notices, notice{m, filepath.ToSlash(path[len(m.Dir)+1:]), tidy(data)})
		}
	}
	return notices, nil
}

func compareModules(a, b module) int {
	switch {
	case a.Main == b.Main:
		return strings.Compare(a.Path, b.Path)
	case a.Main:
		return -1
	}
	return 1
}

// innerFolders returns the folders whose notices apply to a package, apart from its module's root: the package's
// folder, the folders of the files that it embeds, and their parents.
func (p linkedPackage) innerFolders() (folders []string) {
	for _, file := range slices.Concat(p.GoFiles, p.EmbedFiles) {
		for folder := filepath.Dir(filepath.Join(p.Dir, file)); len(folder) > len(p.Module.Dir); folder = filepath.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// findNotices returns the sorted paths of the notices in some folders of a module.
func findNotices(m module, folders []string) (paths []string, err error) {
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if isNotice(entry) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	for _, pattern := range elsewhere[m.Path] {
		matches, _ := filepath.Glob(filepath.Join(m.Dir, pattern)) // a bad pattern matches nothing
		if len(matches) == 0 {
			return nil, fmt.Errorf("%s no longer has %s: find where that notice went", m.Path, pattern)
		}
		paths = append(paths, matches...)
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no licence file in %s", m.Path, m.Dir)
	}
	slices.Sort(paths)
	return paths, nil
}

// isNotice reports whether a file is named like a notice, and is not Go source.
func isNotice(entry os.DirEntry) bool {
	name := entry.Name()
	return !entry.IsDir() && noticeName.MatchString(name) && filepath.Ext(name) != ".go"
}
