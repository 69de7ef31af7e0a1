package game

import (
	"fmt"
	"slices"
	"strings"
)

// Rules are what a board knows under house rules. The zero value is the standard game.
type Rules struct {
	// Given holds the letters of the pattern that were shown for free, such as a word's first and last.
	// They may hide in blanks too. Leave a letter out once a guess of it has hit.
	Given string
	// Exclude holds words or phrases that are not the secret. They cost nothing.
	Exclude []string
	// WrongWords holds words or phrases that were guessed and wrong. Each different one costs a life.
	WrongWords []string
}

// ParseBoardWith is [ParseBoard] under house rules.
func ParseBoardWith(alphabet Alphabet, pattern, wrong string, lives int, rules Rules) (Board, error) {
	typed, err := ParseBoard(alphabet, pattern, "", lives)
	if err != nil {
		return Board{}, err
	}
	return NewBoardWith(alphabet, typed.Pattern(), wrong, lives, rules)
}

// Given returns the letters that are shown for free and have not been guessed. They are in [Board.Open],
// since blanks may hold them too. A guess of one hits only if a blank does.
func (b Board) Given() LetterSet { return b.given &^ b.wrong }

// Excluded returns the secrets that are ruled out, whether excluded or guessed and wrong. They are sorted,
// and spelled as [Board.Fill] spells them. Do not change the slice.
func (b Board) Excluded() []string { return b.excluded }

// Rules returns the house rules with which [NewBoardWith] builds this board again.
func (b Board) Rules() Rules {
	rules := Rules{
		Given:      b.alphabet.SpellSet(b.given),
		WrongWords: slices.Clone(b.wrongWords),
	}
	for _, word := range b.excluded {
		if _, wrong := slices.BinarySearch(b.wrongWords, word); !wrong {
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
	spelled, err := b.spell("guessed word", word)
	if err != nil {
		return Board{}, err
	}
	if slices.Contains(b.wrongWords, spelled) {
		return Board{}, fmt.Errorf("%q cannot be guessed: it was tried before", spelled)
	}
	if !right {
		return b.ruleOut(nil, []string{spelled})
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

// fits reports whether a text that spell returned can be the secret.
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
	free, err := b.spellAll("excluded word", exclude)
	if err != nil {
		return Board{}, err
	}
	wrong, err := b.spellAll("wrong word", wrongWords)
	if err != nil {
		return Board{}, err
	}
	b.excluded = sortedUnion(b.excluded, free, wrong)
	b.wrongWords = sortedUnion(b.wrongWords, wrong)
	if n := len(b.excluded) - len(b.wrongWords); n > MaxExcluded {
		return Board{}, fmt.Errorf("there are %d excluded words, and the limit is %d", n, MaxExcluded)
	}
	return b, nil
}

func sortedUnion(sets ...[]string) []string {
	union := slices.Concat(sets...)
	slices.Sort(union)
	return slices.Compact(union)
}

func (b Board) spellAll(what string, texts []string) ([]string, error) {
	if len(texts) > MaxExcluded {
		return nil, fmt.Errorf("there are %d %ss, and the limit is %d", len(texts), what, MaxExcluded)
	}
	var all []string
	for _, text := range texts {
		spelled, err := b.spell(what, text)
		if err != nil {
			return nil, err
		}
		all = append(all, spelled)
	}
	return all, nil
}

// spell folds a word or phrase, which errors call what. If it has the board's shape, it takes the board's
// punctuation: for ___'_! both "Don’t" and "dont" are "don't!".
func (b Board) spell(what, text string) (string, error) {
	cells, _, err := readCells(b.alphabet, what, text)
	if err != nil {
		return "", err
	}
	if slices.Contains(cells, blankRune) {
		return "", fmt.Errorf("the %s holds a blank (_)", what)
	}
	words := Board{alphabet: b.alphabet, cells: cells}.Words()
	letters := slices.Concat(words...)
	slots := b.Words()
	sameShape := slices.EqualFunc(words, slots, func(word, slot Pattern) bool { return len(word) == len(slot) })
	runTogether := len(words) == 1 && len(letters) == len(slices.Concat(slots...))
	if sameShape || runTogether {
		return b.Fill([][]Letter{letters}), nil
	}
	return strings.Join(strings.Fields(string(cells)), " "), nil
}

// readGiven reads the letters that were shown for free.
func readGiven(alphabet Alphabet, given string) (LetterSet, error) {
	if err := checkTypedLength("list of given letters", given); err != nil {
		return 0, err
	}
	var letters LetterSet
	for _, r := range alphabet.Fold(given) {
		switch l, ok := alphabet.Letter(r); {
		case ok:
			letters = letters.With(l)
		case r == ' ' || r == ',' || r == ';':
		case IsLetter(r):
			return 0, fmt.Errorf("the given letter %q is not in the alphabet (%s)", r, alphabet)
		default:
			return 0, fmt.Errorf("the given letters hold %q, which is not a letter", r)
		}
	}
	return letters, nil
}
