package language

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/hangman/hangman/internal/language/languages"
)

// UsualFile is the name of the file in a language's folder that lists its usual categories.
const UsualFile = "categories.yaml"

// Usual holds a language's usual categories: the ones that players are offered. It maps each category's English name to
// its names in the language. The first of these names is shown to people, and used in the deck.
type Usual map[string][]string

// ReadUsual reads the usual categories in a language's folder.
func ReadUsual(folder fs.FS) (usual Usual, err error) {
	err = languages.ReadYAML(folder, UsualFile, &usual)
	return usual, err
}

//go:embed icons.yaml
var iconsFile embed.FS

// icons holds an emoji for each category of the decks, by its English name.
var icons = sync.OnceValue(func() (byName map[string]string) {
	if err := languages.ReadYAML(iconsFile, "icons.yaml", &byName); err != nil {
		panic(err) // the file is part of the program
	}
	return byName
})

// UsualName returns the display name of the usual category that a text names, in the singular or the plural, or "" if
// there is none. A category's English name works too, for a teacher who speaks English and teaches this language.
func (l *Language) UsualName(text string) string {
	name := l.keyOf(text)
	if name == "" {
		return ""
	}
	singulars := l.Plurals.singulars(name)
	for _, matches := range []func(other string) bool{
		func(other string) bool { return other == name },
		func(other string) bool { return slices.Contains(l.Plurals.singulars(other), name) },
		func(other string) bool { return slices.Contains(singulars, other) },
	} {
		for _, english := range slices.Sorted(maps.Keys(l.usual())) {
			names := l.usual()[english]
			if slices.ContainsFunc(names, func(other string) bool { return matches(l.keyOf(other)) }) || matches(l.keyOf(english)) {
				return names[0]
			}
		}
	}
	return ""
}
