package host

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hangman/hangman/game"
)

// Game referees moves as a person types them, and remembers them for the review.
type Game struct {
	start, now game.Game
	moves      []string
}

// Result is how a player has fared so far.
type Result struct {
	Won     bool `json:"won"`
	Guesses int  `json:"guesses"`
	Misses  int  `json:"misses"` // wrong letters and wrong words
}

// NewGame goes on from a copy of start, which may already have given letters or excluded words.
func NewGame(start *game.Game) *Game { return &Game{start: *start, now: *start} }

// Board returns what the person sees now.
func (g *Game) Board() game.Board { return g.now.Board() }

// Secret returns the secret as it is played.
func (g *Game) Secret() string { return g.now.Secret() }

// Result counts the moves made since [NewGame].
func (g *Game) Result() Result {
	return Result{
		Won:     g.now.Won(),
		Guesses: len(g.moves),
		Misses:  g.start.Board().LivesLeft() - g.Board().LivesLeft(),
	}
}

// Play guesses a letter, or else the whole secret. A slip is an error and costs no life: a repeated
// guess, a character outside the alphabet, or a word of another length.
func (g *Game) Play(move string) (hit bool, err error) {
	if err := g.Board().Over(); err != nil {
		return false, err
	}
	move = g.Board().Alphabet().Fold(strings.TrimSpace(move))
	switch utf8.RuneCountInString(move) {
	case 0:
		err = errors.New("guess a letter or the whole word")
	case 1:
		hit, err = g.playLetter(move)
	default:
		hit, err = g.playWord(move)
	}
	if err == nil {
		g.moves = append(g.moves, move)
	}
	return hit, err
}

func (g *Game) playLetter(move string) (hit bool, err error) {
	board := g.Board()
	r, _ := utf8.DecodeRuneInString(move)
	letter, found := board.Alphabet().Letter(r)
	switch {
	case !found:
		return false, fmt.Errorf("%q is not in the alphabet (%s)", move, board.Alphabet())
	case !board.Open().Has(letter):
		return false, fmt.Errorf("%q was guessed before", move)
	}
	return g.now.Guess(letter)
}

// playWord compares letters alone, so that "dont go" is right for "don't go".
func (g *Game) playWord(move string) (hit bool, err error) {
	typed, hidden := lettersOf(move), lettersOf(g.Secret())
	if len(typed) != len(hidden) {
		return false, fmt.Errorf("guess one letter or all %d, and %q has %d", len(hidden), move, len(typed))
	}
	return g.now.GuessWord(string(typed))
}

func lettersOf(text string) []rune {
	return slices.DeleteFunc([]rune(text), func(r rune) bool { return !game.IsLetter(r) })
}

// clone returns a game whose moves leave g as it is.
func (g *Game) clone() *Game { return &Game{g.start, g.now, slices.Clone(g.moves)} }
