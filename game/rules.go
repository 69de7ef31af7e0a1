package game

import (
	"fmt"
	"slices"
)

// Rules hold the extra facts that a board has under house rules. The zero value is the standard game.
type Rules struct {
	// Given holds the letters of the pattern that were shown for free, such as a word's first and last. Blanks may
	// hide more copies of them. Leave a letter out once a guess of it has hit.
	Given string `json:"given,omitempty"`
	// Exclude holds words or phrases that are not the secret. They cost nothing.
	Exclude []string `json:"exclude,omitempty"`
	// WrongWords holds words or phrases that were guessed and wrong. Each different one costs a life.
	WrongWords []string `json:"wrong_words,omitempty"`
}

// ParseBoardWith is [ParseBoard] under house rules.
func ParseBoardWith(alphabet Alphabet, pattern, wrong string, lives int, rules Rules) (Board, error) {
	typed, err := ParseBoard(alphabet, pattern, "", lives)
	if err != nil {
		return Board{}, err
	}
	return NewBoardWith(alphabet, typed.Pattern(), wrong, lives, rules)
}

// Given returns the letters that are shown for free and have not been guessed. They are in [Board.Open], since blanks
// may hide more copies of them. Guessing such a letter is a hit only if a copy is still hidden.
func (b Board) Given() LetterSet { return b.given &^ b.wrong }

// Excluded returns the secrets that are ruled out, whether excluded or guessed and wrong. They are sorted,
// and spelled as [Board.InShape] spells them. Do not change the slice.
func (b Board) Excluded() []string { return b.excluded }

// Rules returns the house rules with which [NewBoardWith] builds this board again, apart from its
// [Board.Absent] letters. The wrong words are folded, and otherwise as they were typed.
func (b Board) Rules() Rules {
	rules := Rules{Given: b.alphabet.SpellSet(b.given)}
	for _, word := range b.wrongWords {
		rules.WrongWords = append(rules.WrongWords, word.typed)
	}
	for _, word := range b.excluded {
		if !b.wasWrong(word) {
			rules.Exclude = append(rules.Exclude, word)
		}
	}
	return rules
}

// Exclude returns the board on which these words or phrases are known not to be the secret.
func (b Board) Exclude(words ...string) (Board, error) { return b.ruleOut(words, nil) }

// AfterWord returns the board that follows a guess of a whole word or phrase. The right one solves the
// board. A wrong one is ruled out, and costs a life.
func (b Board) AfterWord(word string, right bool) (Board, error) {
	if err := b.Over(); err != nil {
		return Board{}, err
	}
	guess, err := b.readWord("guessed word", word)
	if err != nil {
		return Board{}, err
	}
	spelled := guess.spelled
	if b.wasWrong(spelled) {
		return Board{}, fmt.Errorf("%q cannot be guessed: it was tried before", spelled)
	}
	if !right {
		return b.ruleOut(nil, []string{word})
	}
	if !b.fits(spelled) {
		return Board{}, fmt.Errorf("%q does not fit the board", spelled)
	}
	solved := b
	solved.cells = []rune(spelled)
	for _, word := range solved.Words() {
		solved.hits |= SetOf(word) &^ b.given
	}
	return solved, nil
}

// fits reports whether a word, as [Board.InShape] spells it, can be the secret.
func (b Board) fits(spelled string) bool {
	if slices.Contains(b.excluded, spelled) {
		return false
	}
	return slices.EqualFunc(b.cells, []rune(spelled), func(cell, r rune) bool {
		if cell != blankRune {
			return cell == r
		}
		l, ok := b.alphabet.Letter(r)
		return ok && b.Open().Has(l)
	})
}

// ruleOut adds to the board's excluded and wrong words.
func (b Board) ruleOut(exclude, wrongWords []string) (Board, error) {
	if len(exclude) == 0 && len(wrongWords) == 0 {
		return b, nil
	}
	free, err := b.readWords("excluded word", exclude)
	if err != nil {
		return Board{}, err
	}
	wrong, err := b.readWords("wrong word", wrongWords)
	if err != nil {
		return Board{}, err
	}
	b.excluded = slices.Clone(b.excluded) // earlier boards share the old slice
	for _, word := range slices.Concat(free, wrong) {
		b.excluded = append(b.excluded, word.spelled)
	}
	slices.Sort(b.excluded)
	b.excluded = slices.Compact(b.excluded)
	b.wrongWords = distinct(slices.Concat(b.wrongWords, wrong))
	if n := len(b.excluded) - len(b.wrongWords); n > MaxExcluded {
		return Board{}, errTooManyWords("excluded word", n)
	}
	return b, nil
}

// wasWrong reports whether a word, as [Board.InShape] spells it, has cost a life.
func (b Board) wasWrong(spelled string) bool {
	return slices.ContainsFunc(b.wrongWords, func(word wholeWord) bool { return word.spelled == spelled })
}
