package words

import (
	"slices"
	"strings"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words/internal/offensive"
)

// Mask hides offensive words, listed or not: all but the first letter of each become stars, so the text
// keeps its number of characters.
//
// A built-in list hides the offensive words of its language. A list of your own never hides its own entries, only
// other words, such as those that a solver made up. It uses the English rules if most of its words are English, and
// otherwise the rules of every built-in language.
func (l *List) Mask(text string) string { return l.MaskExcept(text, nil) }

// MaskExcept is [List.Mask] that also leaves the entries of a second list of your own alone. That list may be nil.
func (l *List) MaskExcept(text string, own *List) string {
	spare := func(word string, alone bool) bool {
		return l.owns(text, word, alone) || own != nil && own.owns(text, word, alone)
	}
	if l.filter != nil {
		return l.filter.Mask(text, spare)
	}
	l.english.once.Do(func() { l.english.mostly = l.isMostlyEnglish() })
	if l.english.mostly {
		return everyFilter()[0].Mask(text, spare)
	}
	byAll := []rune(text)
	for _, filter := range everyFilter() {
		for i, r := range []rune(filter.Mask(text, spare)) {
			if r == '*' {
				byAll[i] = r
			}
		}
	}
	return string(byAll)
}

// everyFilter returns the filter of each built-in language, English first. The filters ignore accents, since a user's
// list may be written with or without them.
var everyFilter = sync.OnceValue(func() (filters []*offensive.Filter) {
	for _, d := range languages.All() {
		filter, err := offensive.New(d, game.English())
		if err != nil {
			panic(err) // the files are part of the program
		}
		filters = append(filters, filter)
	}
	return filters
})

// owns reports whether an offensive word of a text is an entry of the user's own list. If the word offends only as
// part of a phrase (alone is false), the whole text must be an entry.
func (l *List) owns(text, word string, alone bool) bool {
	if l.Language() != "" {
		return false
	}
	if alone {
		return l.containsAll(l.alphabet.Fold(word))
	}
	parts := slices.Collect(letterRuns(l.alphabet.Fold(text)))
	return slices.ContainsFunc(l.phrases, func(p Phrase) bool {
		return strings.HasPrefix(p.Text, parts[0]) && slices.Equal(slices.Collect(letterRuns(p.Text)), parts)
	})
}

// isMostlyEnglish reports whether more than half of a sample of the list's words are English.
func (l *List) isMostlyEnglish() bool {
	const sample = 200
	var sampled []string
	for i := 0; i < l.Len(); i += 1 + l.Len()/sample {
		sampled = append(sampled, l.alphabet.Spell(l.Word(i)))
	}
	return englishShare(sampled) > minKnownShare
}

// ContainsAny reports whether the list holds any word of a text. The text must be folded already, as a secret is.
func (l *List) ContainsAny(text string) bool {
	return slices.ContainsFunc(slices.Collect(letterRuns(text)), l.containsAll)
}

// ContainsMost reports whether the list holds more than half of the words in some folded texts, which suggests that
// they are in the list's language.
func (l *List) ContainsMost(texts []string) bool {
	return shareOf(slices.Collect(letterRuns(strings.Join(texts, " "))), l.containsAll) > minKnownShare
}
