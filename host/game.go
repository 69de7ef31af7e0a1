package host

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// Rules are the house rules of a game. The zero value is the standard game.
type Rules struct {
	Lives int // the number of misses that loses; 0 means [game.DefaultLives]
	// Given holds letters to show for free, as [game.Game.GiveLetters] places them. The secret need not have them all.
	Given string
	// Reveal holds letters of which every copy is shown at the start, as in games with free vowels. If the secret
	// lacks one of them, that costs no life, even if a player guesses it later.
	Reveal string
	// ShowEnds shows the first and the last letter of each word for free.
	ShowEnds bool
	// Exclude and WrongWords hold words that are known not to be the secret. Each of WrongWords also costs a life.
	Exclude, WrongWords []string
}

// RuledOut checks the rules, and returns the words that cannot be the secret, sorted, and folded as a secret is.
func (r Rules) RuledOut(alphabet game.Alphabet) ([]string, error) {
	board, err := r.onEveryLetter(alphabet)
	if err != nil {
		return nil, err
	}
	anyGame, err := game.New(alphabet, string(alphabet.Rune(0)), board.Lives())
	if err != nil {
		return nil, err
	}
	return board.Excluded(), anyGame.RevealLetters(r.Reveal)
}

// onEveryLetter checks the rules without a secret, by applying them to a stand-in board. That board shows every
// letter, so any letter may be given, and no real word has its shape, so excluded words keep their own spelling.
func (r Rules) onEveryLetter(alphabet game.Alphabet) (game.Board, error) {
	lives := cmp.Or(r.Lives, game.DefaultLives)
	board, err := game.NewBoardWith(alphabet, alphabet.String()+" _", "", lives, game.Rules{Given: r.Given, Exclude: r.Exclude, WrongWords: r.WrongWords})
	if err == nil && board.LivesLeft() == 0 {
		err = message.Error("game_lost", "the wrong words use up all {lives} lives", lives)
	}
	return board, err
}

// Game referees guesses as people type them, and remembers the moves that changed the board. It is not safe for
// concurrent use.
type Game struct {
	start, now game.Game
	spelling   string
	moves      []Move
	clue       shownClue
}

// NewGame starts a game on a word or phrase, which is folded to the alphabet as by [game.New]. Pass the secret as
// people write it, for example from [Secret.Shown], so that [Game.Spelling] can return it in that form.
func NewGame(alphabet game.Alphabet, secret string, rules Rules) (*Game, error) {
	checked, err := rules.onEveryLetter(alphabet)
	if err != nil {
		return nil, err
	}
	g, err := game.New(alphabet, secret, checked.Lives())
	if err != nil {
		return nil, err
	}
	house := checked.Rules()
	if err := g.Exclude(house.Exclude...); err != nil {
		return nil, err
	}
	for _, word := range house.WrongWords {
		if right, err := g.GuessWord(word); err != nil {
			return nil, err
		} else if right {
			return nil, message.Error("secret_ruled_out", "the secret itself cannot be a wrong word")
		}
	}
	if err := g.RevealLetters(rules.Reveal); err != nil {
		return nil, err
	}
	if rules.ShowEnds {
		g.GiveEnds()
	}
	open := alphabet.SpellSet(g.Board().Open())
	hidesNowhere := func(r rune) bool { return !strings.ContainsRune(g.Secret(), r) || !strings.ContainsRune(open, r) }
	if err := g.GiveLetters(string(slices.DeleteFunc([]rune(house.Given), hidesNowhere))); err != nil {
		return nil, err
	}
	return &Game{start: *g, now: *g, spelling: secret}, nil
}

// Board returns what the players see now.
func (g *Game) Board() game.Board { return g.now.Board() }

// Secret returns the secret as it is played.
func (g *Game) Secret() string { return g.now.Secret() }

// Spelling returns the secret as [NewGame] was given it, with its capitals and accents. Show it once the game is over.
func (g *Game) Spelling() string { return g.spelling }

// Over reports whether the game is won or lost.
func (g *Game) Over() bool { return g.Board().Over() != nil }

// Moves returns the moves that changed the board, in order. Do not change the slice.
func (g *Game) Moves() []Move { return g.moves }

// Result is how the players have fared so far.
type Result struct {
	Won      bool `json:"won"`
	Guesses  int  `json:"guesses"`
	Misses   int  `json:"misses"`             // wrong letters and wrong words
	Revealed int  `json:"revealed,omitempty"` // letters shown by [Game.Reveal]
}

// Result counts the moves made since [NewGame].
func (g *Game) Result() Result {
	result := Result{Won: g.now.Won(), Misses: g.start.Board().LivesLeft() - g.Board().LivesLeft()}
	for _, move := range g.moves {
		if move.Outcome == Revealed {
			result.Revealed++
		} else {
			result.Guesses++
		}
	}
	return result
}

// restarted returns the game as it was before its first move.
func (g *Game) restarted() *Game {
	return &Game{start: g.start, now: g.start, spelling: g.spelling, clue: g.clue}
}

// repeat replays a move that was recorded in a game on the same secret. It uses the letter or word that was played and
// not the typed message, so a stored game replays the same even if the parsing of messages changes.
func (g *Game) repeat(move Move) Move {
	before := g.Board()
	played := []rune(move.Played)
	switch {
	case g.Over():
		return tooLate()
	case move.Outcome == Revealed:
		return g.Reveal()
	case len(played) == 1:
		return g.record(g.playLetter(played[0]), before)
	}
	return g.record(g.playWord(move.Played), before)
}
