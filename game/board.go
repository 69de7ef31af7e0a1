package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hangman/hangman/internal/message"
)

// DefaultLives is the number of misses that loses a standard game.
const DefaultLives = 6

const blankRune = '_'

// Reasons why a board needs no guess.
var (
	ErrSolved = message.Error("board_solved", "the board is already solved")
	ErrLost   = message.Error("game_lost", "the game is lost: no lives are left")
)

// Pattern is one word of a board: revealed letters, and [Blank] for each hidden one.
type Pattern []Letter

// Board is all that a player can see. It is immutable.
type Board struct {
	alphabet   Alphabet
	cells      []rune    // letters of the alphabet, blankRune, or shown punctuation
	hits       LetterSet // guessed letters that are in the secret, with every copy shown
	wrong      LetterSet
	absent     LetterSet   // letters that the secret lacks, but that cost no life
	given      LetterSet   // letters shown for free, until a guess of them hits
	excluded   []string    // sorted; holds wrongWords too
	wrongWords []wholeWord // sorted
	lives      int         // the number of misses that loses the game
}

// NewBoard builds a board from an exact pattern: _ is the only blank, and any other non-letter is shown punctuation.
// The pattern's letters are folded by [Alphabet.Fold]. The argument wrong holds the missed letters, in any case and
// order, with or without commas and spaces. The game is lost once the number of different missed letters reaches
// lives.
//
// A solved or lost board is not an error here: check for that with [Board.Over].
func NewBoard(alphabet Alphabet, pattern, wrong string, lives int) (Board, error) {
	return NewBoardWith(alphabet, pattern, wrong, lives, Rules{})
}

// NewBoardWith is [NewBoard] under house rules.
func NewBoardWith(alphabet Alphabet, pattern, wrong string, lives int, rules Rules) (Board, error) {
	if err := checkRules(alphabet, lives); err != nil {
		return Board{}, err
	}
	cells, shown, err := readCells(alphabet, "pattern", pattern)
	if err != nil {
		return Board{}, err
	}
	// Missed letters keep their accents: a miss on ä does not mean that the secret lacks a.
	missed, err := readLetters(alphabet, "wrong", wrong, alphabet.normalise)
	if err != nil {
		return Board{}, err
	}
	given, err := readFree(alphabet, "given", rules.Given)
	if err != nil {
		return Board{}, err
	}
	for l := range (given &^ shown).Letters() {
		return Board{}, message.Error("given_not_shown",
			"the given letter '{letter}' is not on the board: write it where it was shown", string(alphabet.Rune(l)))
	}
	hits := shown &^ given
	for l := range (hits & missed).Letters() {
		return Board{}, message.Error("shown_and_wrong", "the letter '{letter}' is both revealed and wrong", string(alphabet.Rune(l)))
	}
	board := Board{alphabet: alphabet, cells: cells, hits: hits, wrong: missed, given: given, lives: lives}
	return board.ruleOut(rules.Exclude, rules.WrongWords)
}

// Alphabet returns the letters that the game is played with.
func (b Board) Alphabet() Alphabet { return b.alphabet }

// Pattern returns the board as text, with _ for each blank.
func (b Board) Pattern() string { return string(b.cells) }

// Words returns the board's words: its runs of letters and blanks, without the punctuation between.
func (b Board) Words() []Pattern {
	var words []Pattern
	rest := make(Pattern, 0, len(b.cells)) // one array backs every word
	endWord := func() {
		if n := len(rest); n > 0 {
			words, rest = append(words, rest[:n:n]), rest[n:]
		}
	}
	for _, r := range b.cells {
		if r == blankRune {
			rest = append(rest, Blank)
		} else if l, ok := b.alphabet.Letter(r); ok {
			rest = append(rest, l)
		} else {
			endWord()
		}
	}
	endWord()
	return words
}

// Wrong returns the missed letters.
func (b Board) Wrong() LetterSet { return b.wrong }

// Absent returns the letters that [Game.RevealLetters] did not find in the secret. They have cost no life.
func (b Board) Absent() LetterSet { return b.absent }

// Lacking returns the letters that the secret is known to lack: those of [Board.Wrong] and [Board.Absent].
func (b Board) Lacking() LetterSet { return b.wrong | b.absent }

// Guessed returns the letters already tried: hits, misses and absent letters. No blank holds one of them.
func (b Board) Guessed() LetterSet { return b.hits | b.Lacking() }

// Open returns the letters that may still be guessed.
func (b Board) Open() LetterSet { return b.alphabet.All() &^ b.Guessed() }

// Lives returns the number of lives that the game started with.
func (b Board) Lives() int { return b.lives }

// LivesLeft returns how many more misses would lose the game. Each wrong letter and each wrong word has cost one life.
func (b Board) LivesLeft() int { return max(0, b.lives-b.wrong.Len()-len(b.wrongWords)) }

// WithLivesLeft returns a copy of the board that has the given number of lives left, even if the game was lost.
func (b Board) WithLivesLeft(left int) Board {
	b.lives = b.wrong.Len() + len(b.wrongWords) + left
	return b
}

// Over returns nil while there is a guess to make, and otherwise the reason why not, such as
// [ErrSolved] or [ErrLost].
func (b Board) Over() error {
	switch {
	case b.LivesLeft() == 0:
		return ErrLost
	case !slices.Contains(b.cells, blankRune):
		return ErrSolved
	case b.Open() == 0:
		return message.Error("no_letter_left", "every letter has been guessed, yet the board has a blank")
	}
	return nil
}

// After returns the board that follows a guess of l, which stands at the given positions: indexes of
// characters in [Board.Pattern]. No position means a miss.
func (b Board) After(l Letter, positions []int) (Board, error) {
	if err := b.Over(); err != nil {
		return Board{}, err
	}
	if !b.Open().Has(l) {
		return Board{}, errors.New("that letter cannot be guessed: it was tried before or is not in the alphabet")
	}
	next := b
	if len(positions) == 0 {
		next.wrong = b.wrong.With(l)
		return next, nil
	}
	next.cells = slices.Clone(b.cells)
	next.hits = b.hits.With(l)
	next.given = b.given &^ next.hits
	for _, i := range positions {
		if i < 0 || i >= len(b.cells) || b.cells[i] != blankRune {
			return Board{}, fmt.Errorf("position %d is not a blank", i+1)
		}
		next.cells[i] = b.alphabet.Rune(l)
	}
	return next, nil
}

// Fill returns the pattern with its words, as [Board.Words] lists them, replaced by the given ones.
func (b Board) Fill(words [][]Letter) string {
	letters := slices.Concat(words...)
	text := slices.Clone(b.cells)
	for i, r := range text {
		if _, shown := b.alphabet.Letter(r); shown || r == blankRune {
			text[i], letters = b.alphabet.Rune(letters[0]), letters[1:]
		}
	}
	return string(text)
}
