package host

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
)

// Rules are those of a game. The zero value is the standard game.
type Rules struct {
	Lives int // the misses that lose; 0 means [game.DefaultLives]
	// Given holds letters to show for free, as [game.Game.GiveLetters] places them. The secret need not have them all.
	Given string
	// ShowEnds shows the first and the last letter of each word for free.
	ShowEnds bool
	// Exclude holds words that are known not to be the secret, and WrongWords those that cost a life each as well.
	Exclude, WrongWords []string
}

// RuledOut checks the rules, and returns the words that cannot be the secret, folded as a secret is.
func (r Rules) RuledOut(alphabet game.Alphabet) ([]string, error) {
	board, err := r.onEveryLetter(alphabet)
	return board.Excluded(), err
}

// onEveryLetter applies the rules to a board that shows every letter, so that any may be given, and whose shape no word has.
func (r Rules) onEveryLetter(alphabet game.Alphabet) (game.Board, error) {
	lives := cmp.Or(r.Lives, game.DefaultLives)
	board, err := game.NewBoardWith(alphabet, alphabet.String()+" _", "", lives, game.Rules{Given: r.Given, Exclude: r.Exclude, WrongWords: r.WrongWords})
	if err == nil && board.LivesLeft() == 0 {
		err = fmt.Errorf("the wrong words leave none of the %d lives", lives)
	}
	return board, err
}

// Game referees guesses as people type them, and remembers those that counted. It is not safe for concurrent use.
type Game struct {
	start, now game.Game
	moves      []Move
}

// NewGame starts a game on a word or phrase, which is folded to the alphabet as by [game.New].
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
			return nil, errors.New("the secret itself cannot be a wrong word")
		}
	}
	if rules.ShowEnds {
		g.GiveEnds()
	}
	lacks := func(r rune) bool { return !strings.ContainsRune(g.Secret(), r) }
	if err := g.GiveLetters(string(slices.DeleteFunc([]rune(house.Given), lacks))); err != nil {
		return nil, err
	}
	return &Game{start: *g, now: *g}, nil
}

// Board returns what the players see now.
func (g *Game) Board() game.Board { return g.now.Board() }

// Secret returns the secret as it is played.
func (g *Game) Secret() string { return g.now.Secret() }

// Over reports whether the game is won or lost.
func (g *Game) Over() bool { return g.Board().Over() != nil }

// Moves returns the moves that counted, in order. Do not change the slice.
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
func (g *Game) restarted() *Game { return &Game{start: g.start, now: g.start} }

// repeat makes a move of another game on the same secret.
func (g *Game) repeat(move Move) Move {
	if move.Outcome == Revealed {
		return g.Reveal()
	}
	return g.Play(move.Played)
}

// storedGame is a game in JSON. Programs keep it, so fields may be added but never renamed.
type storedGame struct {
	Start *game.Game `json:"start"`
	Moves []Move     `json:"moves"`
}

// MarshalJSON writes the game with its secret, so keep it from the players.
func (g Game) MarshalJSON() ([]byte, error) { return json.Marshal(storedGame{&g.start, g.moves}) }

// UnmarshalJSON reads what [Game.MarshalJSON] wrote, and plays its moves again.
func (g *Game) UnmarshalJSON(data []byte) error {
	var stored *storedGame
	if err := json.Unmarshal(data, &stored); err != nil || stored == nil {
		return err
	}
	if stored.Start == nil {
		return errors.New(`cannot read the stored game: it has no "start"`)
	}
	replay := Game{start: *stored.Start, now: *stored.Start}
	for i, move := range stored.Moves {
		if again := replay.repeat(move); again.Outcome != move.Outcome || !again.Outcome.Counts() {
			return fmt.Errorf("cannot read the stored game: its move %d, %q, does not fit its secret", i+1, move.Played)
		}
		replay.moves[i].Guess = move.Guess
	}
	*g = replay
	return nil
}
