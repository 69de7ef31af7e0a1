package words

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/format"
)

// Thresholds for inferring an alphabet, as shares of a list's distinct words.
const (
	// minScriptShare is the share that a second script needs to join the alphabet. Below it, its words are skipped.
	minScriptShare = 0.25
	// minAccentedShare tells a language with accents from one with loan words, such as English.
	minAccentedShare = 0.01
	// minLetterShare tells a language's own letter from a loan word's, such as é in German.
	minLetterShare = 0.001
	// minEnglishShare is the share of a list's unaccented words that must be in the built-in English list for it to
	// count as English.
	minEnglishShare = 0.8
)

// Thresholds in words.
const (
	minScriptWords = 3    // a second script needs this many words, however short the list
	smallList      = 1000 // below this, a letter's absence says nothing about the language
)

const (
	russian = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	greek   = "αβγδεζηθικλμνξοπρστυφχψω"
)

type script int

const (
	latinScript script = iota
	cyrillicScript
	greekScript
	otherScript
	scripts
)

func scriptOf(r rune) script {
	switch {
	case r < utf8.RuneSelf || unicode.Is(unicode.Latin, r):
		return latinScript
	case unicode.Is(unicode.Cyrillic, r):
		return cyrillicScript
	case unicode.Is(unicode.Greek, r):
		return greekScript
	}
	return otherScript
}

// census counts the words of one script. A word belongs to the script of its first letter.
type census struct {
	words    int
	accented int          // words with a letter beyond a–z
	holding  map[rune]int // for each letter beyond a–z, the number of words that hold it
}

// letters returns, in order, the letters beyond a–z that at least the given share of words hold.
func (c *census) letters(share float64) string {
	return string(slices.DeleteFunc(slices.Sorted(maps.Keys(c.holding)), func(r rune) bool {
		return float64(c.holding[r]) < share*float64(c.words)
	}))
}

// mergeTwins counts ş with ș, and ţ with ț, where a list has both forms. It keeps the form with a cedilla in a Turkish
// list, and otherwise the form with a comma, which Romanian uses.
func (c *census) mergeTwins() {
	turkish := c.holding['ı']+c.holding['ğ'] > c.holding['ă']
	for _, twins := range [][2]rune{{'ș', 'ş'}, {'ț', 'ţ'}} {
		kept, merged := twins[0], twins[1]
		if turkish {
			kept, merged = merged, kept
		}
		if c.holding[kept] > 0 {
			c.holding[kept] += c.holding[merged]
			delete(c.holding, merged)
		}
	}
}

// inferAlphabet chooses the letters for distinct lower-case words.
func inferAlphabet(words []weighted) (game.Alphabet, error) {
	var all [scripts]census
	for s := range all {
		all[s].holding = map[rune]int{}
	}
	for _, w := range words {
		if format.IsPlainWord(w.text) {
			all[latinScript].words++
			continue
		}
		first, _ := utf8.DecodeRuneInString(w.text)
		c := &all[scriptOf(first)]
		c.words++
		c.accented++
		for i, r := range w.text {
			if r >= utf8.RuneSelf && !strings.ContainsRune(w.text[:i], r) {
				c.holding[r]++
			}
		}
	}

	largest := slices.MaxFunc(all[:], func(a, b census) int { return a.words - b.words }).words
	var letters string
	for s := range scripts {
		c := &all[s]
		if c.words < largest && float64(c.words) < max(minScriptWords, minScriptShare*float64(len(words))) {
			continue
		}
		maps.DeleteFunc(c.holding, func(r rune, _ int) bool { return scriptOf(r) != s || isDropped(r) })
		switch common := c.letters(minLetterShare); {
		case s == latinScript:
			letters += game.English().String() + latinAccents(c, words)
		case c.words == 0:
		case s == cyrillicScript && within(common, russian):
			if c.words < smallList || strings.Contains(common, "ё") {
				letters += russian
			} else { // many lists write е for ё
				letters += strings.Replace(russian, "ё", "", 1)
			}
		case s == greekScript && within(common, greek+"άέήίόύώϊϋΐΰ"):
			letters += greek
		default:
			letters += withRareLetters(c)
		}
	}
	if n := utf8.RuneCountInString(letters); n > game.MaxLetters {
		return game.Alphabet{}, message.Error("list_too_many_letters",
			"the words use {count} different letters, and the limit is {limit}: give an alphabet, and words with other letters will be skipped", n, game.MaxLetters)
	}
	return game.NewAlphabet(letters)
}

// isDropped reports whether folding drops r when the alphabet lacks it, as happens to a Hebrew or Arabic vowel point.
func isDropped(r rune) bool { return game.English().Fold(string(r)) == "" }

// within reports whether every one of letters is in set.
func within(letters, set string) bool { return strings.Trim(letters, set) == "" }

// withRareLetters returns the letters for a script whose alphabet is not known: all that the words use or, if those
// are too many for an alphabet and few words hold the rare ones, only the common ones.
func withRareLetters(c *census) string {
	const maxSkippedShare = 0.01
	common, skipped := c.letters(minLetterShare), 0
	for r, words := range c.holding {
		if !strings.ContainsRune(common, r) {
			skipped += words
		}
	}
	if len(c.holding) > game.MaxLetters && float64(skipped) <= maxSkippedShare*float64(c.words) {
		return common
	}
	return c.letters(0)
}

// latinAccents returns the letters beyond a–z that a list in the Latin script keeps; the others fold.
func latinAccents(c *census, words []weighted) string {
	if c.accented == 0 || float64(c.accented) < minAccentedShare*float64(c.words) {
		return ""
	}
	// In a short list a single "café" is a large share, so check whether the unaccented words are English.
	if 2*c.accented <= c.words && englishShare(plainSample(words)) >= minEnglishShare {
		return ""
	}
	c.mergeTwins()
	common, small := c.letters(minLetterShare), c.words < smallList
	switch {
	case within(common, "áéíóúüñ") && (strings.Contains(common, "ñ") || small && strings.ContainsAny(common, "áíóú")):
		return "ñ" // in Spanish games, a vowel with an accent is the same letter
	case small && within(common, "äöüßé") && common != "é":
		return "äöüß"
	case strings.ContainsAny(common, "ơư") && game.English().Len()+utf8.RuneCountInString(common) > game.MaxLetters:
		return "ăâđêôơư" // Vietnamese, whose tone marks fold
	}
	return common
}

// plainSample returns some of the words in a–z. The words are sorted, so it does not depend on the file's order.
func plainSample(words []weighted) (sample []string) {
	const size = 2000
	for i := 0; i < len(words); i += 1 + len(words)/size {
		if format.IsPlainWord(words[i].text) {
			sample = append(sample, words[i].text)
		}
	}
	return sample
}
