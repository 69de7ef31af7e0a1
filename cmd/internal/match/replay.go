package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
)

// Find returns the run's game on a secret as a person types it: in any case, and with accents that the game may
// have dropped.
func (r *Run) Find(typed string) (entry Entry, found bool) {
	typed = strings.Join(strings.Fields(typed), " ")
	if entry, exact := r.games[game.Alphabet{}.Fold(typed)]; exact {
		return entry, true
	}
	for _, secret := range r.secrets {
		if alphabet, err := r.games[secret].alphabet(); err == nil && alphabet.Fold(typed) == secret {
			return r.games[secret], true
		}
	}
	return Entry{}, false
}

// alphabet returns the letters of the secret and of the moves, since a log does not name the whole alphabet.
func (e Entry) alphabet() (game.Alphabet, error) {
	letters := strings.Split(string(slices.DeleteFunc([]rune(e.Secret), func(r rune) bool { return !game.IsLetter(r) })), "")
	for _, move := range e.Moves {
		letters = append(letters, move.Text)
	}
	return game.NewAlphabet(strings.Join(letters, " "))
}

// Replay returns the game at its start, and a strategy that makes the logged moves on it.
func (e Entry) Replay() (*host.Game, game.Strategy, error) {
	alphabet, err := e.alphabet()
	if err != nil {
		return nil, nil, err
	}
	lives := e.Misses
	if e.Won {
		lives = max(game.DefaultLives, e.Misses+1)
	}
	g, err := host.NewGame(alphabet, e.Secret, host.Rules{Lives: cmp.Or(e.Lives, lives), ShowEnds: e.ShowEnds})
	return g, script{e}, err
}

// script is a strategy that repeats the moves of one logged game, and fails on any other board.
type script struct{ Entry }

func (s script) Guess(board game.Board) (game.Guess, error) {
	made := board.Guessed().Len()
	if made >= len(s.Moves) || s.Moves[made].Pattern != board.Pattern() {
		return game.Guess{}, fmt.Errorf("the logged game is damaged: its move %d does not follow from those before it", made+1)
	}
	move, letters := s.Moves[made], []rune(s.Moves[made].Text)
	if len(letters) != 1 {
		return game.Guess{}, errors.New("the logged game is damaged: a move is not one letter")
	}
	move.Letter, _ = board.Alphabet().Letter(letters[0])
	return guessOf(move, s.Assumes), nil
}
