package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// publicList is a file in an npm package that names many members of a kind, and says nothing of their fame.
type publicList struct {
	kind string
	path string // below the folder of packages; CODE stands for the language's code
	fame float64
	read func(data []byte) ([]string, error)
}

// publicLists add members that the collections lack. If a package has no file for a language, that list is skipped.
var publicLists = []publicList{
	{"Pokémon", "pokemon/data/CODE.json", 0.08, readStrings},
	{"Pokémon", "pokemon/data/en.json", 0.06, readStrings},
	{"superheroes", "superheroes/superheroes.json", 0.015, readStrings},
	{"software", "simple-icons/data/simple-icons.json", 0.015, readIconTitles},
	{"countries", "cldr-localenames-full/main/CODE/territories.json", 0.08, readLocaleNames},
	{"languages", "cldr-localenames-full/main/CODE/languages.json", 0.02, readLocaleNames},
}

func (g generator) addPublicLists(l *layer) error {
	for _, list := range g.publicLists {
		path := filepath.FromSlash(strings.Replace(list.path, "CODE", l.Code, 1))
		data, err := readSource(filepath.Join(g.npm, path), strings.Split(list.path, "/")[0])
		if errors.Is(err, fs.ErrNotExist) && strings.Contains(list.path, "CODE") && !l.isEnglish() {
			continue
		}
		if err != nil {
			return err
		}
		names, readErr := list.read(data)
		id, kindErr := g.kinds.find(list.kind)
		if err := errors.Join(readErr, kindErr); err != nil {
			return err
		}
		for _, name := range names {
			if !strings.ContainsAny(name, "(/|") && !l.list.Offensive(name) {
				l.collections[id].add(member{text: tidy.Replace(name), fame: list.fame})
			}
		}
	}
	return nil
}

func readStrings(data []byte) (names []string, err error) {
	err = json.Unmarshal(data, &names)
	return names, err
}

func readIconTitles(data []byte) (titles []string, err error) {
	var icons []struct{ Title string }
	err = json.Unmarshal(data, &icons)
	for _, icon := range icons {
		titles = append(titles, icon.Title)
	}
	return titles, err
}

// readLocaleNames reads one of CLDR's files. Only plain codes count: the others are regions, and variants of names.
func readLocaleNames(data []byte) (names []string, err error) {
	type byCode map[string]string
	var file struct {
		Main map[string]struct{ LocaleDisplayNames map[string]byCode }
	}
	err = json.Unmarshal(data, &file)
	for _, locale := range file.Main {
		for _, table := range locale.LocaleDisplayNames {
			maps.DeleteFunc(table, func(code, _ string) bool { return len(code) != 2 || slices.Contains(notCountries, code) })
			names = append(names, slices.Sorted(maps.Values(table))...)
		}
	}
	return names, err
}

// notCountries are CLDR's codes for unions, for tests and for an unknown place.
var notCountries = []string{"EU", "EZ", "UN", "QO", "XA", "XB", "ZZ"}
