// Package offensive recognises slurs and other offensive words in the built-in languages.
//
// It has two sources. The folder naughty-words holds that package's lists, unchanged: they are broad,
// and tell neither slurs from vulgar words nor either from some ordinary ones. The folder rules holds
// our own, model-labelled sorting, with a file for each language and common.txt for all of them:
//
//	[slurs]      insults to a group of people: masked, and never drawn as secrets
//	[offensive]  never drawn as secrets, like everything in naughty-words
//	[ordinary]   neither, whatever else matches
//
// Rules are separated by white space, and # starts a comment. They match spellings rather than listed
// words, since the solver also makes words up:
//
//	word          that word alone
//	word{,s,ed}   word, words and worded
//	stem* *stem*  every word that starts with the stem, or holds it
//	two-words     those words in a row, or written as one
package offensive

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/hangman/hangman/game"
)

//go:embed rules naughty-words/*.json
var files embed.FS

// Filter judges the text of one language. It is safe for concurrent use.
type Filter struct {
	alphabet game.Alphabet
	rules    func() rules // parsed on first use
	naughty  func() *patterns
}

// Known reports whether there are rules for the language.
func Known(code string) bool {
	_, err := files.Open(naughtyPath(code))
	return err == nil
}

func naughtyPath(code string) string { return "naughty-words/" + code + ".json" }

// New returns the filter of a [Known] language that is played in the given alphabet.
func New(code string, alphabet game.Alphabet) *Filter {
	return &Filter{
		alphabet: alphabet,
		rules: sync.OnceValue(func() rules {
			return parseRules(alphabet, mustRead("rules/common.txt"), mustRead("rules/"+code+".txt"))
		}),
		naughty: sync.OnceValue(func() *patterns { return readNaughty(code, alphabet) }),
	}
}

// mustRead panics only if the program was built from damaged sources, which the tests rule out.
func mustRead(path string) string {
	data, err := files.ReadFile(path)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// readNaughty returns the entries of naughty-words, and their plurals in -s.
func readNaughty(code string, alphabet game.Alphabet) *patterns {
	var entries []string
	if err := json.Unmarshal([]byte(mustRead(naughtyPath(code))), &entries); err != nil {
		panic(fmt.Errorf("%s: %w", naughtyPath(code), err))
	}
	naughty := newPatterns()
	for _, entry := range entries {
		if strings.ContainsFunc(entry, unicode.IsDigit) {
			continue // its letters alone may be an ordinary word
		}
		var parts []string
		for _, w := range split(alphabet, entry) {
			parts = append(parts, w.folded)
		}
		if len(parts) > 0 {
			phrase := strings.Join(parts, wordJoiner)
			naughty.addPhrase(phrase)
			naughty.addPhrase(phrase + "s")
		}
	}
	return naughty
}

// Offensive reports whether text holds a slur or another offensive word or phrase.
func (f *Filter) Offensive(text string) bool {
	rules := f.rules()
	words := split(f.alphabet, text)
	rules.slurs.mark(words, true)
	rules.offensive.mark(words, true)
	f.naughty().mark(words, true)
	rules.ordinary.mark(words, false)
	return slices.ContainsFunc(words, func(w word) bool { return w.marked })
}

// Mask returns text with each letter of its slurs, but for their first, replaced by a star.
func (f *Filter) Mask(text string) string {
	rules := f.rules()
	words := split(f.alphabet, text)
	rules.slurs.mark(words, true)
	rules.ordinary.mark(words, false)
	masked := []rune(text)
	for _, w := range words {
		if !w.marked {
			continue
		}
		for i := w.start + 1; i < w.end; i++ {
			masked[i] = '*'
		}
	}
	return string(masked)
}

// word is a run of letters in a text.
type word struct {
	folded     string
	start, end int // in characters
	marked     bool
}

func split(alphabet game.Alphabet, text string) []word {
	var words []word
	runes := []rune(text)
	for start := 0; start < len(runes); start++ {
		end := start
		for end < len(runes) && game.IsLetter(runes[end]) {
			end++
		}
		if end > start {
			words = append(words, word{folded: alphabet.Fold(string(runes[start:end])), start: start, end: end})
		}
		start = end
	}
	return words
}
