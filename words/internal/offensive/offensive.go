// Package offensive recognises slurs and other offensive words in the built-in languages.
//
// A language's folder has two sources. naughty-words.json is the list of the naughty-words package, unchanged: it is
// broad, and holds some ordinary words. offensive.txt holds this project's own rules, which are model-labelled, and
// common.txt in this folder holds the rules that all languages share. The rules are in three sections, and a later
// section overrules an earlier one:
//
//	[offensive]  masked, and never a built-in secret, like everything in naughty-words
//	[sensitive]  never a built-in secret, but shown: grim subjects, mild insults, and words with an everyday sense too
//	[ordinary]   shown, and allowed as a secret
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
	"cmp"
	_ "embed" // for the common rules
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
)

//go:embed common.txt
var commonRules string

// Filter judges the text of one language. It is safe for concurrent use.
type Filter struct {
	alphabet game.Alphabet
	rules    func() rules // parsed on first use
}

// New returns the filter of a language that is played in the given alphabet.
func New(language languages.Description, alphabet game.Alphabet) (*Filter, error) {
	ownRules, rulesErr := fs.ReadFile(language.Folder, "offensive.txt")
	naughtyJSON, naughtyErr := fs.ReadFile(language.Folder, "naughty-words.json")
	var naughty []string
	if err := cmp.Or(rulesErr, naughtyErr, json.Unmarshal(naughtyJSON, &naughty)); err != nil {
		return nil, fmt.Errorf("the offensive words of %s: %w", language.Name, err)
	}
	alphabet = withoutOptionalAccents(alphabet, language.Alphabet)
	return &Filter{alphabet, sync.OnceValue(func() rules {
		r := parseRules(alphabet, commonRules, string(ownRules))
		addNaughty(r.offensive, naughty, alphabet)
		return r
	})}, nil
}

// withoutOptionalAccents removes from an alphabet the letters beyond a–z that the language's usual alphabet lacks,
// such as á or ß. The rules are spelled in the usual alphabet, so a word with such a letter would escape them.
func withoutOptionalAccents(alphabet, usual game.Alphabet) game.Alphabet {
	isOptional := func(r rune) bool { return r > 'z' && !strings.ContainsRune(usual.String(), r) }
	plain, err := game.NewAlphabet(string(slices.DeleteFunc([]rune(alphabet.String()), isOptional)))
	if err != nil || plain.Equal(alphabet) {
		return alphabet
	}
	return plain.FoldingAs(usual)
}

// addNaughty adds the entries of naughty-words, and their plurals in -s.
func addNaughty(naughty *patterns, entries []string, alphabet game.Alphabet) {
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

// Mask returns text with all but the first letter of each offensive word replaced by stars. It calls spare with each
// such word, as the text spells it, and leaves the word unmasked if spare returns true. The argument alone is false
// for a word that offends only as part of a phrase.
func (f *Filter) Mask(text string, spare func(word string, alone bool) bool) string {
	rules := f.rules()
	words := split(f.alphabet, text)
	rules.markMasked(words)
	var masked strings.Builder
	for _, w := range words {
		before, rest, _ := strings.Cut(text, w.written)
		if w.marked && !spare(w.written, rules.markMasked([]word{{folded: w.folded}})) {
			letters := []rune(w.written)
			w.written = string(letters[0]) + strings.Repeat("*", len(letters)-1)
		}
		masked.WriteString(before + w.written)
		text = rest
	}
	return masked.String() + text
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
	written, folded string
	marked          bool
}

func split(alphabet game.Alphabet, text string) (words []word) {
	for written := range strings.FieldsFuncSeq(text, func(r rune) bool { return !game.IsLetter(r) }) {
		words = append(words, word{written: written, folded: alphabet.Fold(written)})
	}
	return words
}
