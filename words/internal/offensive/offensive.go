// Package offensive recognises slurs and other offensive words in the built-in languages.
//
// It has two sources. The folder naughty-words holds that package's lists, unchanged: they are broad,
// and hold some ordinary words. The folder rules holds our own, model-labelled sorting, with a file for
// each language and common.txt for all of them. A later section overrules an earlier one:
//
//	[offensive]  masked, and never in a deck, like everything in naughty-words
//	[sensitive]  never in a deck, but shown: grim subjects, mild insults, and words with an everyday sense too
//	[ordinary]   neither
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
	"github.com/hangman/hangman/internal/lexicon/packed"
)

//go:embed rules naughty-words/*.json
var files embed.FS

// Filter judges the text of one language. It is safe for concurrent use.
type Filter struct {
	alphabet game.Alphabet
	rules    func() rules // parsed on first use
}

// Codes returns the languages that have rules.
func Codes() []string { return strings.Fields("en de es fr it nl pl pt ru") }

func naughtyPath(code string) string { return "naughty-words/" + code + ".json" }

// New returns the filter of one of [Codes], for a language that is played in the given alphabet.
func New(code string, alphabet game.Alphabet) *Filter {
	alphabet = withoutOptionalAccents(code, alphabet)
	return &Filter{alphabet, sync.OnceValue(func() rules {
		r := parseRules(alphabet, mustRead("rules/common.txt"), mustRead("rules/"+code+".txt"))
		addNaughty(r.offensive, code, alphabet)
		return r
	})}
}

// ownLetters are the letters beyond a–z that tell a language's words apart. Its rules need not spell any others.
var ownLetters = map[string]string{"de": "äöü", "es": "ñ", "pl": "ąćęłńóśźż", "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя"}

// withoutOptionalAccents keeps a table's key for á or ß from hiding a word from the rules.
func withoutOptionalAccents(code string, alphabet game.Alphabet) game.Alphabet {
	letters := slices.DeleteFunc([]rune(alphabet.String()), func(r rune) bool { return r > 'z' && !strings.ContainsRune(ownLetters[code], r) })
	plain, err := game.NewAlphabet(string(letters))
	if err != nil || plain.Equal(alphabet) {
		return alphabet
	}
	return packed.AlphabetOf(code, plain)
}

// mustRead panics only if the program was built from damaged sources, which the tests rule out.
func mustRead(path string) string {
	data, err := files.ReadFile(path)
	if err != nil {
		panic(err)
	}
	return string(data)
}

// addNaughty adds the entries of naughty-words, and their plurals in -s.
func addNaughty(naughty *patterns, code string, alphabet game.Alphabet) {
	var entries []string
	if err := json.Unmarshal([]byte(mustRead(naughtyPath(code))), &entries); err != nil {
		panic(fmt.Errorf("%s: %w", naughtyPath(code), err))
	}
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
}

// Unfit reports whether text holds an offensive or a sensitive word or phrase.
func (f *Filter) Unfit(text string) bool {
	rules := f.rules()
	words := split(f.alphabet, text)
	rules.offensive.mark(words, true)
	rules.sensitive.mark(words, true)
	rules.ordinary.mark(words, false)
	return anyMarked(words)
}

// Mask returns text with each letter of its offensive words, but for their first, replaced by a star.
// Spare is asked about each such word, as the text spells it, and may keep it plain. Alone is false for
// a word that offends only as part of a phrase.
func (f *Filter) Mask(text string, spare func(word string, alone bool) bool) string {
	rules := f.rules()
	words := split(f.alphabet, text)
	if !rules.markMasked(words) {
		return text
	}
	masked := []rune(text)
	for _, w := range words {
		if !w.marked {
			continue
		}
		alone := rules.markMasked([]word{{folded: w.folded}})
		if !spare(string(masked[w.start:w.end]), alone) {
			copy(masked[w.start+1:w.end], slices.Repeat([]rune{'*'}, w.end-w.start))
		}
	}
	return string(masked)
}

// markMasked marks the words that are to be masked, and reports whether there are any.
func (r rules) markMasked(words []word) bool {
	r.offensive.mark(words, true)
	if anyMarked(words) {
		r.sensitive.mark(words, false)
		r.ordinary.mark(words, false)
	}
	return anyMarked(words)
}

func anyMarked(words []word) bool {
	return slices.ContainsFunc(words, func(w word) bool { return w.marked })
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
