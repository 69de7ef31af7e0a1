package language

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/hangman/hangman/internal/language/languages"
)

// UsualFile is the name of the usual categories in a language's folder.
const UsualFile = "categories.yaml"

// Usual holds a language's names for the kinds that are listed as its usual categories, by their English names. The
// first is the one that is shown, and that the deck uses.
type Usual map[string][]string

// ReadUsual returns those in a language's folder.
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

// UsualName returns the shown name of the usual category that a text names, in the singular or the plural, or else "".
// Its English name works too, for a teacher who speaks English and teaches this language.
func (l *Language) UsualName(text string) string {
	name := l.nameOf(text)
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
			if slices.ContainsFunc(names, func(other string) bool { return matches(l.nameOf(other)) }) || matches(l.nameOf(english)) {
				return names[0]
			}
		}
	}
	return ""
}
