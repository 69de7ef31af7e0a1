package game

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// wholeWord is a word or phrase that was guessed or ruled out.
type wholeWord struct {
	typed   string // folded, with single spaces
	spelled string // as [Board.InShape] spells it
}

// distinct sorts words by their spelling, and keeps the first of each.
func distinct(words []wholeWord) []wholeWord {
	slices.SortStableFunc(words, func(a, b wholeWord) int { return strings.Compare(a.spelled, b.spelled) })
	return slices.CompactFunc(words, func(a, b wholeWord) bool { return a.spelled == b.spelled })
}

// readWords calls readWord on each of a list of words or phrases.
func (b Board) readWords(what string, texts []string) ([]wholeWord, error) {
	if len(texts) > MaxExcluded {
		return nil, errTooManyWords(what, len(texts))
	}
	var words []wholeWord
	for _, text := range texts {
		word, err := b.readWord(what, text)
		if err != nil {
			return nil, err
		}
		words = append(words, word)
	}
	return words, nil
}

func errTooManyWords(what string, count int) error {
	return message.Error("too_many_ruled_out", "there are {count} {what}s, and the limit is {limit}", count, what, MaxExcluded)
}

// readWord folds and checks a word or phrase. The argument what names it in errors.
func (b Board) readWord(what, text string) (wholeWord, error) {
	cells, _, err := readCells(b.alphabet, what, text)
	if err != nil {
		return wholeWord{}, err
	}
	if slices.Contains(cells, blankRune) {
		return wholeWord{}, message.Error("blank_in_word", "the {what} holds a blank (_)", what)
	}
	typed := strings.Join(strings.Fields(string(cells)), " ")
	spelled, _ := b.InShape(typed)
	return wholeWord{typed, spelled}, nil
}

var number = regexp.MustCompile(`\p{Nd}+`)

// InShape respells a folded word or phrase with the board's spaces and punctuation: on the board ___'_! both "don’t"
// and "dont" become "don't!". The text keeps its own numbers, if it has any: on ______ 13, "apollo11" becomes "apollo
// 11".
//
// A text has the board's shape if its words are as long as the board's words, or if it is one word as long as all of
// them together. Any other text is returned as it is.
func (b Board) InShape(text string) (spelled string, hasShape bool) {
	typed := Board{alphabet: b.alphabet, cells: []rune(text)}
	if strings.ContainsRune(text, blankRune) || !typed.hasLengthsOf(b) {
		return text, false
	}
	spelled = b.Fill([][]Letter{slices.Concat(typed.Words()...)})
	if !b.HasOtherNumbers(text) {
		return spelled, true
	}
	own := number.FindAllString(text, -1)
	if len(own) != len(number.FindAllString(spelled, -1)) {
		return text, false
	}
	return number.ReplaceAllStringFunc(spelled, func(string) string {
		next := own[0]
		own = own[1:]
		return next
	}), true
}

// HasOtherNumbers reports whether a text and the board both hold digits, and the digits differ. Such a text is not the
// secret, even if all its letters match.
func (b Board) HasOtherNumbers(text string) bool {
	own, shown := digitsOf(text), digitsOf(b.Pattern())
	return own != "" && shown != "" && own != shown
}

func digitsOf(text string) string { return strings.Join(number.FindAllString(text, -1), "") }

// hasLengthsOf reports whether b's words are as long as the other board's, or b is one word as long as all of them
// together. On both boards, "x-ray" may count as one word or as two.
func (b Board) hasLengthsOf(other Board) bool {
	isSpace := func(r rune) bool { return r == ' ' }
	isSign := func(r rune) bool { return r != blankRune && !IsLetter(r) }
	isNothing := func(rune) bool { return false }
	lengths := b.wordLengths(isSign)
	return slices.Equal(lengths, other.wordLengths(isSign)) ||
		slices.Equal(lengths, other.wordLengths(isNothing)) ||
		slices.Equal(b.wordLengths(isSpace), other.wordLengths(isSpace))
}

// wordLengths counts the letters and blanks of each word. The function parts says which characters separate words.
func (b Board) wordLengths(parts func(rune) bool) (lengths []int) {
	for word := range strings.FieldsFuncSeq(b.Pattern(), parts) {
		length := 0
		for _, r := range word {
			if r == blankRune || b.alphabet.has(r) {
				length++
			}
		}
		if length > 0 {
			lengths = append(lengths, length)
		}
	}
	return lengths
}
