package prior

import (
	"iter"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
)

// BlankRune is how a board's pattern shows a blank.
const BlankRune = '_'

// Text is a secret or a board without its punctuation, so that "x-ray" fits "_ ___".
type Text struct {
	Shape   Shape
	Pattern game.Pattern // its words end to end
}

// Shape is the length of each word, a byte each.
type Shape string

// WordText returns the text of one word.
func WordText(word game.Pattern) Text { return Text{Shape([]byte{byte(len(word))}), word} }

// ReadText reads a folded text, which may hold blanks.
func ReadText(alphabet game.Alphabet, text string) (t Text) {
	var lengths []byte
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !InWord(alphabet, r) }) {
		before := len(t.Pattern)
		for _, r := range word {
			l, isLetter := alphabet.Letter(r)
			if !isLetter {
				l = game.Blank
			}
			t.Pattern = append(t.Pattern, l)
		}
		lengths = append(lengths, byte(len(t.Pattern)-before))
	}
	t.Shape = Shape(lengths)
	return t
}

// InWord reports whether a character is a letter or a blank.
func InWord(alphabet game.Alphabet, cell rune) bool {
	_, isLetter := alphabet.Letter(cell)
	return isLetter || cell == BlankRune
}

// IsPhrase reports whether the text has several words.
func (t Text) IsPhrase() bool { return len(t.Shape) > 1 }

// Words yields each word of the text.
func (t Text) Words() iter.Seq[Text] {
	return func(yield func(Text) bool) {
		rest := t.Pattern
		for _, length := range []byte(t.Shape) {
			if !yield(WordText(rest[:length])) {
				return
			}
			rest = rest[length:]
		}
	}
}

// Blanks returns the number of blanks.
func (t Text) Blanks() (n int) {
	for _, l := range t.Pattern {
		if l == game.Blank {
			n++
		}
	}
	return n
}

// AppendFill appends the letters that a word has in a pattern's blanks.
func AppendFill(fill, word []game.Letter, pattern game.Pattern) []game.Letter {
	for i, shown := range pattern {
		if shown == game.Blank {
			fill = append(fill, word[i])
		}
	}
	return fill
}

// WithFill returns a pattern with the letters of a fill in its blanks.
func WithFill(pattern game.Pattern, fill []game.Letter) []game.Letter {
	word := slices.Clone(pattern)
	for i, shown := range word {
		if shown == game.Blank {
			word[i], fill = fill[0], fill[1:]
		}
	}
	return word
}

// HiddenLetters returns the letters that a word has in a pattern's blanks.
func HiddenLetters(word []game.Letter, pattern game.Pattern) (hidden game.LetterSet) {
	for i, shown := range pattern {
		if shown == game.Blank {
			hidden = hidden.With(word[i])
		}
	}
	return hidden
}
