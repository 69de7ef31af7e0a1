package words

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"sort"
	"sync"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words/internal/format"
	"github.com/hangman/hangman/words/internal/offensive"
)

// List is a sorted set of words in one alphabet, each with a weight. It is immutable.
type List struct {
	alphabet  game.Alphabet
	letters   []game.Letter // the words end to end
	starts    []uint32      // word i is letters[starts[i]:starts[i+1]]
	weights   []float32
	hash      string
	language  languages.Description // zero unless the list is built in
	filter    *offensive.Filter     // nil unless the list is built in
	phrases   []Phrase
	rows      []format.Entry    // the file's rows; nil if they hold nothing but plain words
	spellings map[string]string // from folded text to the file's spelling, where the two differ

	english struct { // whether most of its words are English, worked out on first use
		once   sync.Once
		mostly bool
	}
}

// New makes a list of equally likely words. Order and repeats do not matter. It is exact: each entry
// must be one word in the alphabet's own lower-case letters. [Read] takes words as people write them.
func New(alphabet game.Alphabet, entries []string) (*List, error) {
	words := make([]weighted, len(entries))
	for i, text := range entries {
		words[i] = newWeighted(text, 1)
	}
	return newExact(alphabet, words)
}

func newExact(alphabet game.Alphabet, words []weighted) (*List, error) {
	switch {
	case alphabet.Len() == 0:
		return nil, errors.New("the alphabet has no letters")
	case len(words) == 0:
		return nil, errors.New("the list has no words")
	case len(words) > format.MaxEntries:
		return nil, format.TooMany("words")
	}
	for i, w := range words {
		if n := utf8.RuneCountInString(w.text); n == 0 || n > game.MaxWordLength {
			return nil, fmt.Errorf("word %d has %d letters, and must have from 1 to %d", i+1, n, game.MaxWordLength)
		}
		if r, found := foreignLetter(alphabet, w.text); found {
			return nil, fmt.Errorf("word %d, %q, holds %q, which is not in the alphabet", i+1, w.text, r)
		}
	}
	return fromSorted(alphabet, sortUnique(words)), nil
}

// foreignLetter finds the first character of word that the alphabet lacks.
func foreignLetter(alphabet game.Alphabet, word string) (r rune, found bool) {
	for _, r := range word {
		if _, ok := alphabet.Letter(r); !ok {
			return r, true
		}
	}
	return 0, false
}

// fromSorted makes a list of words that are sorted, distinct and spelled in the alphabet.
func fromSorted(alphabet game.Alphabet, words []weighted) *List {
	letters := 0
	for _, w := range words {
		letters += utf8.RuneCountInString(w.text)
	}
	l := allocate(alphabet, len(words), letters)
	for _, w := range words {
		for _, r := range w.text {
			letter, _ := alphabet.Letter(r)
			l.letters = append(l.letters, letter)
		}
		l.endWord(w.weight)
	}
	return l.seal()
}

// allocate starts a list. Append each word's letters and call endWord, in sorted order; then seal it.
func allocate(alphabet game.Alphabet, words, letters int) *List {
	return &List{
		alphabet: alphabet,
		letters:  make([]game.Letter, 0, letters),
		starts:   make([]uint32, 1, words+1),
		weights:  make([]float32, 0, words),
	}
}

func (l *List) endWord(weight float32) {
	l.starts = append(l.starts, uint32(len(l.letters)))
	l.weights = append(l.weights, weight)
}

// seal computes the hash.
func (l *List) seal() *List {
	const flushAt = 16 << 10 // bytes: few calls to the hash, from a buffer that stays in cache
	hash := sha256.New()
	text := make([]byte, 0, 2*flushAt)
	for i := range l.Len() {
		if text = append(l.appendText(text, i), '\n'); len(text) >= flushAt {
			hash.Write(text)
			text = text[:0]
		}
	}
	if l.Len() == 0 {
		text = append(text, '\n')
	}
	hash.Write(text)
	l.hash = hex.EncodeToString(hash.Sum(nil))
	return l
}

// appendText appends word i in UTF-8.
func (l *List) appendText(text []byte, i int) []byte {
	alphabet := l.alphabet
	for _, letter := range l.Word(i) {
		text = utf8.AppendRune(text, alphabet.Rune(letter))
	}
	return text
}

// Alphabet returns the letters that the words are spelled with.
func (l *List) Alphabet() game.Alphabet { return l.alphabet }

// Len returns the number of words.
func (l *List) Len() int { return len(l.weights) }

// Word returns the letters of word i. Do not change them.
func (l *List) Word(i int) []game.Letter {
	return l.letters[l.starts[i]:l.starts[i+1]:l.starts[i+1]]
}

// Weight says how likely word i is as a secret, relative to the other listed words. It is positive.
func (l *List) Weight(i int) float64 { return float64(l.weights[i]) }

// Contains reports whether the word is listed.
func (l *List) Contains(word []game.Letter) bool {
	_, found := sort.Find(l.Len(), func(i int) int { return slices.Compare(word, l.Word(i)) })
	return found
}

// Hash identifies the words: the SHA-256, in hex, of their sorted UTF-8 spellings, each followed by a
// newline. Weights do not count.
func (l *List) Hash() string { return l.hash }
