package game

import (
	"cmp"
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

// Length counts the letters and blanks of a secret or a pattern.
func Length(text string) (cells int) {
	for _, r := range text {
		if r == blankRune || IsLetter(r) {
			cells++
		}
	}
	return cells
}

// Fold respells text in the letters of this alphabet. Secrets, boards and word lists all go through the same steps:
//
//   - Letters become lower case (ς is σ), accents are joined to their letters, and ligatures such as ﬁ
//     are taken apart. In a Turkish alphabet, I is the capital of ı.
//   - Invisible characters are dropped, and every kind of white space becomes a space.
//   - Unless the alphabet has them, vowel points are dropped, and ş and ţ are the same as ș and ț.
//   - A letter that the alphabet lacks is replaced by its plain spelling, if the alphabet has that:
//     é by e, ß by ss. Otherwise it stays, for the caller to refuse.
//
// The zero Alphabet has no letters, so it applies only the first two steps.
func (a Alphabet) Fold(text string) string {
	if isFoldedASCII(text) {
		return text
	}
	return a.replaceForeign(a.normalise(text), a.plainSpelling)
}

// normalise is [Alphabet.Fold] without its last step, so é stays é even if the alphabet lacks it.
func (a Alphabet) normalise(text string) string {
	if strings.Contains(text, "I") && a.isTurkish() {
		text = strings.ReplaceAll(norm.NFC.String(text), "I", "ı")
	}
	if !strings.ContainsFunc(text, needsNormalising) {
		return strings.ToLower(text)
	}
	text = norm.NFC.String(strings.Map(simplify, expandLigatures(text)))
	text = strings.Map(a.dropLooseAccent, joinSaraAm(text))
	return a.replaceForeign(text, a.otherForm)
}

// replaceForeign replaces each letter that the alphabet lacks, if it has a substitute.
func (a Alphabet) replaceForeign(text string, substitute func(rune) string) string {
	isForeign := func(r rune) bool { return r >= utf8.RuneSelf && !a.has(r) && IsLetter(r) }
	if a.Len() == 0 || !strings.ContainsFunc(text, isForeign) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if isForeign(r) {
			out.WriteString(cmp.Or(substitute(r), string(r)))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// dropLooseAccent returns -1 for an accent that joined no letter, such as a stress mark, and for a vowel
// point that is not a letter of the alphabet.
func (a Alphabet) dropLooseAccent(r rune) rune {
	if unicode.Is(unicode.Inherited, r) || a.Len() > 0 && isVowelPoint(r) && !a.has(r) {
		return -1
	}
	return r
}

func isFoldedASCII(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c >= utf8.RuneSelf || 'A' <= c && c <= 'Z' {
			return false
		}
	}
	return true
}

// needsNormalising is false for the characters that make up most European text, which only need to be put in lower
// case. Skipping the Unicode tables for them makes reading a large Russian list much faster.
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
	parts := []rune(norm.NFD.String(string(r)))
	if digraph := string(parts[0]) + "e"; a.digraphs && strings.ContainsRune("äöü", r) && a.spells(digraph) {
		return digraph
	}
	base := len(parts)
	for base > 1 && !IsLetter(parts[base-1]) {
		base--
	}
	// The letter keeps as many accents as the alphabet allows: ǘ becomes ü if it has ü, and ệ becomes ê if it has ê.
	for _, accents := range fewerAccents(parts[base:]) {
		if plainer := norm.NFC.String(string(parts[:base]) + accents); a.spells(plainer) {
			return plainer
		}
	}
	if plain := transliterations[parts[0]]; a.spells(plain) {
		return plain
	}
	return ""
}

// fewerAccents lists what may remain of a letter's accents, most first. No letter has more than three.
func fewerAccents(accents []rune) []string {
	var choices []string
	for kept := len(accents) - 1; kept > 0; kept-- {
		for first := 0; first+kept <= len(accents); first++ {
			choices = append(choices, string(accents[first:first+kept]))
		}
	}
	return append(choices, "")
}

func (a Alphabet) has(r rune) bool {
	_, ok := a.Letter(r)
	return ok
}

func (a Alphabet) spells(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !a.has(r) })
}

// transliterations cover the Latin letters that Unicode does not decompose.
var transliterations = map[rune]string{
	'ß': "ss",
	'æ': "ae",
	'œ': "oe",
	'þ': "th",
	'ø': "o",
	'đ': "d",
	'ð': "d",
	'ł': "l",
	'ħ': "h",
	'ı': "i",
}
