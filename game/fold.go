package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// IsLetter reports whether r can be a letter of an alphabet. Beside Unicode's letters, the vowel signs
// of scripts such as Devanagari count; loose accents and apostrophe-like modifiers (ʼ ʻ) do not.
func IsLetter(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z'
	}
	if 'ʹ' <= r && r <= 'ʿ' {
		return false
	}
	return unicode.IsLetter(r) || unicode.IsMark(r) && !unicode.Is(unicode.Inherited, r)
}

// Fold spells text as this alphabet plays it. It is the one rule for secrets, boards and word lists:
//
//   - Letters become lower case (ς is σ), accents are joined to their letters, and ligatures such as ﬁ
//     are taken apart.
//   - Invisible characters are dropped, and every kind of white space becomes a space.
//   - A letter that the alphabet lacks is replaced by its plain spelling, if the alphabet has that:
//     é by e, ß by ss. Otherwise it stays, for the caller to refuse.
//
// The zero Alphabet has no letters, so it applies only the first two steps.
func (a Alphabet) Fold(text string) string {
	if isFoldedASCII(text) {
		return text
	}
	if strings.ContainsFunc(text, needsNormalising) {
		text = norm.NFC.String(strings.Map(simplify, expandLigatures(text)))
	} else if text = strings.ToLower(text); a.Len() == 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	for _, r := range text {
		if _, ok := a.Letter(r); ok || r < utf8.RuneSelf {
			out.WriteRune(r)
		} else if plain := a.plainSpelling(r); plain != "" {
			out.WriteString(plain)
		} else if !unicode.Is(unicode.Inherited, r) { // an accent that joined no letter, such as a stress mark
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isFoldedASCII(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c >= utf8.RuneSelf || 'A' <= c && c <= 'Z' {
			return false
		}
	}
	return true
}

// needsNormalising is false for the characters that make up most European text, which need only lower
// case. Sparing them the Unicode tables makes reading a large Russian list much faster.
func needsNormalising(r rune) bool {
	return (r < ' ' || r > '~') && (r < 'À' || r > 'ÿ') && (r < 'Ѐ' || r > 'џ')
}

// expandLigatures applies compatibility normalisation to letters alone: on symbols it would turn ™ into
// letters to be guessed.
func expandLigatures(text string) string {
	if norm.NFKC.QuickSpanString(text) == len(text) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if IsLetter(r) {
			out.WriteString(norm.NFKC.String(string(r)))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// simplify is the part of folding that needs no context. It returns -1 to drop r.
func simplify(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == 'ς':
		return 'σ'
	case r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r):
		return -1
	}
	return unicode.ToLower(r)
}

// plainSpelling returns the nearest spelling of the letter r in the alphabet, or "" if it has none.
func (a Alphabet) plainSpelling(r rune) string {
	if a.Len() == 0 || !IsLetter(r) {
		return ""
	}
	// Accents come off one at a time, so that ǘ is ü where the alphabet has one.
	parts := []rune(norm.NFD.String(string(r)))
	for n := len(parts) - 1; n > 0 && !IsLetter(parts[n]); n-- {
		if plainer := norm.NFC.String(string(parts[:n])); a.spells(plainer) {
			return plainer
		}
	}
	if plain := transliterate(parts[0]); a.spells(plain) {
		return plain
	}
	return ""
}

func (a Alphabet) spells(text string) bool {
	for _, r := range text {
		if _, ok := a.Letter(r); !ok {
			return false
		}
	}
	return true
}

// transliterate covers the Latin letters that Unicode does not decompose.
func transliterate(r rune) string {
	switch r {
	case 'ß':
		return "ss"
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'þ':
		return "th"
	case 'ø':
		return "o"
	case 'đ', 'ð':
		return "d"
	case 'ł':
		return "l"
	case 'ħ':
		return "h"
	case 'ı':
		return "i"
	}
	return ""
}
