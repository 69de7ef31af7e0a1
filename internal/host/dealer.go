package host

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
)

// Dealer starts games with a known secret under house rules.
type Dealer struct {
	rules game.Board // holds the alphabet, the lives and the house rules
}

// NewDealer checks the rules. The given letters need not all be in a secret.
func NewDealer(alphabet game.Alphabet, lives int, rules game.Rules) (Dealer, error) {
	// Every letter shows on this board, so any may be given, and no word has its shape.
	everyLetter := alphabet.String() + " _"
	board, err := game.NewBoardWith(alphabet, everyLetter, "", lives, rules)
	if err != nil {
		return Dealer{}, err
	}
	if board.LivesLeft() == 0 {
		return Dealer{}, fmt.Errorf("the wrong words leave none of the %d lives", lives)
	}
	return Dealer{board}, nil
}

// Excluded returns the words that cannot be the secret, folded as a secret is.
func (d Dealer) Excluded() []string { return d.rules.Excluded() }

// Deal starts a game. The given letters that the secret holds show as [game.Game.GiveLetters] places them.
func (d Dealer) Deal(secret string) (*game.Game, error) {
	rules := d.rules.Rules()
	g, err := game.New(d.rules.Alphabet(), secret, d.rules.LivesLeft()+len(rules.WrongWords))
	if err != nil {
		return nil, err
	}
	if err := g.Exclude(rules.Exclude...); err != nil {
		return nil, err
	}
	for _, word := range rules.WrongWords {
		if right, err := g.GuessWord(word); err != nil {
			return nil, err
		} else if right {
			return nil, errors.New("the secret itself cannot be a wrong word")
		}
	}
	lacks := func(r rune) bool { return !strings.ContainsRune(g.Secret(), r) }
	return g, g.GiveLetters(string(slices.DeleteFunc([]rune(rules.Given), lacks)))
}
