package propose

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/wordindex"
	"github.com/hangman/hangman/internal/wordmodel"
	"github.com/hangman/hangman/words"
)

// phraseBook is a list's own phrases, by their shape. Punctuation does not count: "x-ray" fits "_ ___".
type phraseBook map[shape][]listedPhrase

// shape is the length of each word, a byte each.
type shape string

type listedPhrase struct {
	letters []game.Letter // its words end to end
	share   float64       // of the weight of all the phrases
}

func newPhraseBook(list *words.List) phraseBook {
	total := 0.0
	for _, phrase := range list.Phrases() {
		total += phrase.Weight
	}
	book := phraseBook{}
	for _, phrase := range list.Phrases() {
		s, letters := readPhrase(list.Alphabet(), phrase.Text)
		book[s] = append(book[s], listedPhrase{letters, phrase.Weight / total})
	}
	return book
}

// readPhrase returns the shape and the letters of a folded text.
func readPhrase(alphabet game.Alphabet, text string) (shape, []game.Letter) {
	var lengths []byte
	var letters []game.Letter
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !inWord(alphabet, r) }) {
		before := len(letters)
		for _, r := range word {
			l, isLetter := alphabet.Letter(r)
			if !isLetter {
				l = game.Blank
			}
			letters = append(letters, l)
		}
		lengths = append(lengths, byte(len(letters)-before))
	}
	return shape(lengths), letters
}

// matches returns the fills of the phrases that fit a board. All the book's phrases share the given prior.
func (b phraseBook) matches(board game.Board, prior float64) (found wordmodel.Candidates) {
	if len(b) == 0 || prior == 0 {
		return nil
	}
	s, pattern := readPhrase(board.Alphabet(), board.Pattern())
	for _, phrase := range b[s] {
		if wordindex.Fits(phrase.letters, pattern, board.Guessed()) {
			chance := prior * phrase.share
			found = append(found, wordmodel.Candidate{Letters: appendFill(nil, phrase.letters, pattern), Chance: chance, Weight: chance, Listed: true})
		}
	}
	return found
}

// fillSet holds fills: the letters in a board's blanks.
type fillSet map[string]bool

// excludedFills returns the fills of the secrets that a board rules out, and that would fit it otherwise.
func excludedFills(board game.Board) fillSet {
	if len(board.Excluded()) == 0 {
		return nil
	}
	fills := fillSet{}
	boardShape, pattern := readPhrase(board.Alphabet(), board.Pattern())
	for _, text := range board.Excluded() {
		s, letters := readPhrase(board.Alphabet(), text)
		if s == boardShape && wordindex.Fits(letters, pattern, board.Guessed()) {
			fills[string(appendFill(nil, letters, pattern))] = true
		}
	}
	return fills
}

// without drops the candidates that put an excluded fill in a pattern's blanks, and shares their weight out.
func without(candidates wordmodel.Candidates, pattern game.Pattern, excluded fillSet) wordmodel.Candidates {
	if len(excluded) == 0 {
		return candidates
	}
	var fill []game.Letter
	return wordmodel.Normalise(slices.DeleteFunc(candidates, func(c wordmodel.Candidate) bool {
		fill = appendFill(fill[:0], c.Letters, pattern)
		return c.Weight == 0 || excluded[string(fill)]
	}))
}
