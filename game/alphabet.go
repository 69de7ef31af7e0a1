package game

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hangman/hangman/internal/message"
)

// MaxLetters is the size of the largest alphabet, so that a [LetterSet] is one machine word.
const MaxLetters = 64

// Letter is a letter's index in its [Alphabet].
type Letter uint8

// Blank stands for a hidden letter in a [Pattern].
const Blank Letter = 255

// LetterSet is a set of letters: bit i is Letter(i).
type LetterSet uint64

// Has reports whether l is in the set.
func (s LetterSet) Has(l Letter) bool { return s>>l&1 != 0 }

// With returns the set with l added. Adding [Blank] changes nothing.
func (s LetterSet) With(l Letter) LetterSet { return s | 1<<l }

// Len returns the number of letters in the set.
func (s LetterSet) Len() int { return bits.OnesCount64(uint64(s)) }

// Letters yields the members in alphabet order.
func (s LetterSet) Letters() iter.Seq[Letter] {
	return func(yield func(Letter) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(Letter(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// SetOf returns the letters that occur in a word or show in a pattern.
func SetOf(word []Letter) LetterSet {
	var s LetterSet
	for _, l := range word {
		s = s.With(l)
	}
	return s
}

// Alphabet is the letters that can be guessed, in code point order. It is immutable.
type Alphabet struct {
	runes    []rune
	digraphs bool // see [Alphabet.WithDigraphs]
}

// English returns the alphabet a–z.
func English() Alphabet { return Alphabet{runes: []rune("abcdefghijklmnopqrstuvwxyz")} }

var errEmptyAlphabet = message.Error("invalid_alphabet", "the alphabet has no letters")

// NewAlphabet returns the alphabet of the given letters. They may be written out or given as ranges, as
// in "a-zäöüß". Order, case, repeats, spaces and commas do not matter.
func NewAlphabet(letters string) (Alphabet, error) {
	letters, err := expandRanges(norm.NFC.String(letters))
	if err != nil {
		return Alphabet{}, err
	}
	if strings.Contains(letters, "İ") {
		letters = strings.ToLowerSpecial(unicode.TurkishCase, letters)
	}
	var runes []rune
	for _, r := range (Alphabet{}).Fold(letters) {
		switch {
		case IsLetter(r):
			runes = append(runes, r)
		case r != ' ' && r != ',':
			return Alphabet{}, message.Error("invalid_alphabet",
				"an alphabet holds only letters and ranges such as a-z, and '{character}' is not one", string(r))
		}
	}
	slices.Sort(runes)
	runes = slices.Compact(runes)
	switch {
	case len(runes) == 0:
		return Alphabet{}, errEmptyAlphabet
	case len(runes) > MaxLetters:
		return Alphabet{}, message.Error("invalid_alphabet",
			"the alphabet has {count} letters, and the limit is {limit}", len(runes), MaxLetters)
	}
	return Alphabet{runes: runes}, nil
}

// expandRanges writes out the letters of each range.
func expandRanges(letters string) (string, error) {
	const maxSpan = 4 * MaxLetters // a range may pass over capitals and symbols
	runes := []rune(letters)
	var out strings.Builder
	for i, r := range runes {
		isDash := (r == '-' || r == '–') && i > 0 && i+1 < len(runes)
		if !isDash || !IsLetter(runes[i-1]) || !IsLetter(runes[i+1]) {
			out.WriteRune(r)
			continue
		}
		first, last := runes[i-1], runes[i+1]
		if last < first || last-first > maxSpan {
			return "", message.Error("invalid_alphabet",
				"the range {first}-{last} runs backwards or is too long: an alphabet has at most {limit} letters",
				string(first), string(last), MaxLetters)
		}
		for inner := first + 1; inner < last; inner++ {
			if IsLetter(inner) {
				out.WriteRune(inner)
			}
		}
	}
	return out.String(), nil
}

// WithDigraphs returns the same letters with German folding: ä, ö and ü become ae, oe and ue if the alphabet lacks
// them.
func (a Alphabet) WithDigraphs() Alphabet { return Alphabet{a.runes, true} }

// FoldingAs returns the same letters, with German folding if and only if other has it. See [Alphabet.WithDigraphs].
func (a Alphabet) FoldingAs(other Alphabet) Alphabet { return Alphabet{a.runes, other.digraphs} }

// Len returns the number of letters.
func (a Alphabet) Len() int { return len(a.runes) }

// All returns the set of every letter.
func (a Alphabet) All() LetterSet { return 1<<len(a.runes) - 1 }

// Equal reports whether both alphabets hold the same letters.
func (a Alphabet) Equal(b Alphabet) bool { return slices.Equal(a.runes, b.runes) }

// String returns the letters in order.
func (a Alphabet) String() string { return string(a.runes) }

// Rune returns the character that l stands for.
func (a Alphabet) Rune(l Letter) rune { return a.runes[l] }

// Letter finds a lower-case character in the alphabet.
func (a Alphabet) Letter(r rune) (Letter, bool) {
	// Most alphabets start with an unbroken run of code points, such as a–z.
	if len(a.runes) > 0 {
		if i := uint(r - a.runes[0]); i < uint(len(a.runes)) && a.runes[i] == r {
			return Letter(i), true
		}
	}
	i, found := slices.BinarySearch(a.runes, r)
	return Letter(i), found
}

// Spell writes letters as text, with _ for a [Blank].
func (a Alphabet) Spell(word []Letter) string {
	text := make([]rune, len(word))
	for i, l := range word {
		if text[i] = blankRune; l != Blank {
			text[i] = a.runes[l]
		}
	}
	return string(text)
}

// SpellSet writes a set of letters in alphabet order.
func (a Alphabet) SpellSet(letters LetterSet) string {
	return a.Spell(slices.Collect(letters.Letters()))
}
