package words

import (
	"maps"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/format"
)

// minForeignShare is the share of entries that must hold a foreign letter before a list is suspected of being in
// another language. Below it, such entries are taken for loan words like "café".
const minForeignShare = 0.05

// checkLanguage refuses entries that are not in a built-in list's language. It takes two signs: at least
// minForeignShare of the entries hold letters that the language lacks, and at most half of their words are ordinary
// words of the list.
func (l *List) checkLanguage(entries []format.Entry) error {
	if l.Language() == "" {
		return nil
	}
	usual := l.language.Written + l.alphabet.String()
	used, foreign := map[rune]bool{}, 0
	for _, e := range entries {
		isForeign := false
		for _, r := range plainLower(e.Text) {
			if r >= utf8.RuneSelf && game.IsLetter(r) {
				used[r], isForeign = true, isForeign || !strings.ContainsRune(usual, r)
			}
		}
		if isForeign {
			foreign++
		}
	}
	if float64(foreign) < minForeignShare*float64(len(entries)) || foreign == 0 || l.knowsMost(entries) {
		return nil
	}
	letters := string(slices.Sorted(maps.Keys(used)))
	byPrecedence := func(a, b languages.Description) int { return b.Precedence - a.Precedence }
	for _, d := range slices.SortedStableFunc(slices.Values(languages.All()), byPrecedence) {
		if within(letters, d.Written) {
			return message.Error("list_in_other_language",
				"the list seems to be in another language, whose letters ({letters}) would be lost: it needs the language {lang}", letters, d.Code)
		}
	}
	const shown = 12
	leastUsual := string([]rune(letters)[max(0, len(used)-shown):])
	return message.Error("list_in_unknown_language",
		"the list seems to be in a language that is not built in, with letters such as {letters}: the solver needs a word list of that language", leastUsual)
}

// knowsMost reports whether most of the different words of some entries are listed, and not among the rarest.
func (l *List) knowsMost(entries []format.Entry) bool {
	distinct := map[string]bool{}
	for _, e := range entries {
		for word := range letterRuns(l.alphabet.Fold(e.Text)) {
			distinct[word] = true
		}
	}
	rarest := slices.Min(l.weights)
	return shareOf(slices.Collect(maps.Keys(distinct)), func(word string) bool { return l.weightOf(word) > rarest }) > minKnownShare
}

// minKnownShare decides whether a text is in a list's language: the list must hold more than this share of its words.
const minKnownShare = 0.5

// shareOf returns the share of some words that pass a test, or 0 if there are none.
func shareOf(words []string, test func(string) bool) float64 {
	failing := slices.DeleteFunc(slices.Clone(words), test)
	return float64(len(words)-len(failing)) / float64(max(len(words), 1))
}

// englishShare returns the share of some words that are in the built-in English list.
func englishShare(words []string) float64 {
	english, err := Builtin()
	if err != nil {
		return 0 // the static site's solver embeds no list
	}
	return shareOf(words, english.containsAll)
}

// weightOf returns 0 for a word that is not listed.
func (l *List) weightOf(word string) float32 {
	i, found := sort.Find(l.Len(), func(i int) int { return strings.Compare(word, l.alphabet.Spell(l.Word(i))) })
	if !found {
		return 0
	}
	return l.weights[i]
}
