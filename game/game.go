package game

import (
	"errors"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// Game holds a secret and applies the rules. Players get only its [Board].
type Game struct {
	secret []rune
	board  Board
}

// New starts a game. The secret is folded by [Alphabet.Fold] and trimmed, and its digits and
// punctuation start revealed. It needs at least one letter, and may hold no _ or control character.
func New(alphabet Alphabet, secret string, lives int) (*Game, error) {
	if err := checkRules(alphabet, lives); err != nil {
		return nil, err
	}
	if err := checkTypedLength("secret", secret); err != nil {
		return nil, err
	}
	if secret = alphabet.Fold(secret); strings.Contains(secret, " ") {
		secret = strings.Join(strings.Fields(secret), " ")
	}
	if strings.ContainsRune(secret, blankRune) {
		return nil, message.Error("blank_in_word", "the secret holds _, which a board could not tell from a blank")
	}
	text, _, err := readCells(alphabet, "secret", secret)
	if err != nil {
		return nil, err
	}
	cells := slices.Clone(text)
	for i, r := range cells {
		if _, ok := alphabet.Letter(r); ok {
			cells[i] = blankRune
		}
	}
	return &Game{text, Board{alphabet: alphabet, cells: cells, lives: lives}}, nil
}

// Board returns what the player sees now.
func (g *Game) Board() Board { return g.board }

// Secret returns the secret as it is played: lower case, in the game's alphabet.
func (g *Game) Secret() string { return string(g.secret) }

// Won reports whether every letter is revealed.
func (g *Game) Won() bool { return errors.Is(g.board.Over(), ErrSolved) }

// Guess plays a letter. An illegal guess is an error and costs no life. A letter that was shown for free (see
// [Board.Given]) hits only if another copy of it is still hidden.
func (g *Game) Guess(l Letter) (hit bool, err error) {
	positions := make([]int, 0, 8) // stays on the stack for nearly every word
	for i, r := range g.secret {
		if at, ok := g.board.alphabet.Letter(r); ok && at == l && g.board.cells[i] == blankRune {
			positions = append(positions, i)
		}
	}
	next, err := g.board.After(l, positions)
	if err != nil {
		return false, err
	}
	g.board = next
	return len(positions) > 0, nil
}

// GuessWord plays a whole word or phrase. The right one wins, and a wrong one costs a life. Case and punctuation do
// not matter, but digits do: "apollo 11" is wrong if the secret is "apollo 13".
func (g *Game) GuessWord(word string) (right bool, err error) {
	guess, err := g.board.readWord("guessed word", word)
	if err != nil {
		return false, err
	}
	right = guess.spelled == g.Secret()
	next, err := g.board.AfterWord(word, right)
	if err != nil {
		return false, err
	}
	g.board = next
	return right, nil
}

// Exclude tells the player, at no cost, that the secret is none of these words.
func (g *Game) Exclude(words ...string) error {
	next, err := g.board.Exclude(words...)
	if err != nil {
		return err
	}
	if slices.Contains(next.excluded, g.Secret()) {
		return message.Error("secret_ruled_out", "the secret itself cannot be excluded")
	}
	g.board = next
	return nil
}
