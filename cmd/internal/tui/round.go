package tui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
)

// TopWords is the number of likeliest words that a game shows.
const TopWords = 5

// Options set up a game in which a person keeps the secret.
type Options struct {
	Strategy game.Strategy
	// WordStrategy names the likeliest secrets of a lost game, if Strategy itself scores no words.
	// It is called only then, because it may take long to build.
	WordStrategy func() (game.Strategy, error)
	Alphabet     game.Alphabet
	Lives        int
	Colour       bool
}

// mistake is an answer that cannot be right. It changes nothing, and the person is asked again.
type mistake struct{ error }

func mistakef(format string, args ...any) error { return mistake{fmt.Errorf(format, args...)} }

// turn is a board and what the solver makes of it.
type turn struct {
	board game.Board
	move  game.Letter
	// hint explains the move. Once the game is lost it has only Words.
	hint answer.Answer
}

// round is one game. It keeps every turn, so that any answer can be taken back.
type round struct {
	Options
	turns []turn // empty until the secret's shape is known
}

func (r *round) started() bool { return len(r.turns) > 0 }
func (r *round) over() bool    { return r.started() && r.now().board.Over() != nil }
func (r *round) now() turn     { return r.turns[len(r.turns)-1] }

// start begins the game with a shape as parseShape reads it.
func (r *round) start(shape string) error {
	board, err := parseShape(r.Alphabet, shape, r.Lives)
	if err != nil {
		return mistake{err}
	}
	return r.push(board)
}

// reply answers the current guess with the numbers of its cells; none means a miss.
func (r *round) reply(numbers []int) error {
	now := r.now()
	letters := letterCells(now.board)
	taken := map[int]bool{}
	var positions []int
	for _, n := range numbers {
		switch {
		case n < 1 || n > len(letters):
			return mistakef("positions run from 1 to %d", len(letters))
		case !letters[n-1].blank():
			return mistakef("position %d already holds %q", n, string(letters[n-1].char))
		case taken[n]:
			return mistakef("position %d is given twice", n)
		}
		taken[n] = true
		positions = append(positions, letters[n-1].index)
	}
	next, err := now.board.After(now.move, positions)
	if err != nil {
		return err
	}
	return r.push(next)
}

// undo takes back the last answer. The shape counts as the first one.
func (r *round) undo() error {
	if !r.started() {
		return mistakef("there is nothing to undo")
	}
	r.turns = r.turns[:len(r.turns)-1]
	return nil
}

func (r *round) push(board game.Board) error {
	next := turn{board: board}
	switch over := board.Over(); {
	case over == nil:
		guess, err := r.Strategy.Guess(board)
		if err != nil {
			return err
		}
		next.move, next.hint = guess.Letter, answer.New(board, guess, TopWords)
	case errors.Is(over, game.ErrLost) && board.Open() != 0:
		words, err := r.bestWords(board)
		if err != nil {
			return err
		}
		next.hint.Words = words
	}
	r.turns = append(r.turns, next)
	return nil
}

// bestWords lends a lost board one more life, since a strategy refuses a finished one.
func (r *round) bestWords(lost game.Board) ([]answer.Word, error) {
	board, err := game.NewBoard(r.Alphabet, lost.Pattern(), answer.Wrong(lost), r.Lives+1)
	if err != nil {
		return nil, err
	}
	hint, err := answer.For(r.Strategy, board, TopWords)
	if err != nil || len(hint.Words) > 0 {
		return hint.Words, err
	}
	strategy, err := r.WordStrategy()
	if err != nil {
		return nil, err
	}
	hint, err = answer.For(strategy, board, TopWords)
	return hint.Words, err
}

// question asks about the current guess.
func (r *round) question() string {
	hint := r.now().hint
	reason := hint.Stage
	if chance, ok := hint.Chance(); ok {
		reason = answer.Percent(chance) + ", " + reason
	}
	return fmt.Sprintf("Guess %d: %s (%s). Where is it?", len(r.turns), palette(r.Colour).good(hint.Letter), reason)
}

// verdict says how a finished game ended.
func (r *round) verdict() string {
	now, p := r.now(), palette(r.Colour)
	switch {
	case errors.Is(now.board.Over(), game.ErrSolved):
		return victory(now.board, len(r.turns)-1, p)
	case now.board.Open() == 0:
		return p.bad("No letter is left:") + " an answer was wrong, or the secret has a letter outside the alphabet."
	case len(now.hint.Words) == 0:
		return p.bad("Lost:") + " the solver knows no word that fits."
	}
	return p.bad("Lost.") + " The solver's best words: " + listWords(now.hint.Words)
}

// summary is what stays in the terminal after a finished game.
func (r *round) summary() string {
	board := r.now().board
	return fmt.Sprintf("%s\n\n%s\n\n%s\n", strings.Join(gallows(board, palette(r.Colour)), "\n"), spaced(board.Pattern()), r.verdict())
}
