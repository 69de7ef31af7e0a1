package game

import (
	"errors"
	"strings"
)

// Game holds a secret and applies the rules. Players get only its [Board].
type Game struct {
	secret []rune
	board  Board
}

// New starts a game. Case does not matter in the secret, and its digits and punctuation start revealed.
func New(alphabet Alphabet, secret string, lives int) (*Game, error) {
	secret = strings.ToLower(secret)
	pattern := strings.Map(func(r rune) rune {
		if _, ok := alphabet.Letter(r); ok {
			return blankRune
		}
		return r
	}, secret)
	board, err := NewBoard(alphabet, pattern, "", lives)
	if err != nil {
		return nil, err
	}
	return &Game{[]rune(secret), board}, nil
}

// Board returns what the player sees now.
func (g *Game) Board() Board { return g.board }

// Secret returns the secret as it is played: lower case, in the game's alphabet.
func (g *Game) Secret() string { return string(g.secret) }

// Won reports whether every letter is revealed.
func (g *Game) Won() bool { return errors.Is(g.board.Over(), ErrSolved) }

// Guess plays a letter. An illegal guess is an error and costs no life.
func (g *Game) Guess(l Letter) (hit bool, err error) {
	var positions []int
	for i, r := range g.secret {
		if at, ok := g.board.alphabet.Letter(r); ok && at == l {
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
